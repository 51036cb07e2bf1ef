import { say } from "../common/language";
import { UserError } from "../common/user_error";
import { python } from "../python/python";

/** A Fault of portable/errors.py, still to be translated. */
export type Message = { english: string; values: Record<string, string | number> };

/** Calls a function of portable/page/results.py. A fault in the reply is thrown as a UserError. */
export async function ask<Answer>(name: string, ...values: unknown[]): Promise<Answer> {
  type Reply = Answer & { fault?: Message };
  const reply = await python().call<Reply>(`results.${name}`, ...values);
  if (reply?.fault) throw new UserError(say(reply.fault.english, reply.fault.values));
  return reply;
}
