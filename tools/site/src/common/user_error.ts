import { say } from "./language";

/** Its message is a sentence for the user: the cause, and what to do. */
export class UserError extends Error {}

/** What to tell the user of any error. */
export function inWords(error: unknown): string {
  if (error instanceof UserError) return error.message;
  console.error(error);
  return say("Something went wrong. Reload the page and try again.");
}
