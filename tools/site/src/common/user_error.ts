import { say } from "./language";

/** Its message is a sentence for the user: the cause, and what to do. */
export class UserError extends Error {}

/** The message to show for an error. An unexpected one is logged and gets a general message. */
export function inWords(error: unknown): string {
  if (error instanceof UserError) return error.message;
  console.error(error);
  return say("Something went wrong. Reload the page and try again.");
}
