// Why something was not done, in a player's words.

import { Refused, Unanswered } from "../play/api.js";
import { say } from "../words/words.js";

/** @import { Problem, Violation } from "../types.js" */

export class Complaint extends Error {
  /**
   * @param {string} text
   * @param {object} [more]
   * @param {Violation} [more.violation]
   * @param {Problem[]} [more.problems]
   * @param {boolean} [more.isPassing] The same request may well succeed later, and its success ends the complaint.
   * @param {boolean} [more.isNews] Nothing went wrong, but the user should know.
   */
  constructor(text, { violation, problems = [], isPassing = false, isNews = false } = {}) {
    super(text);
    this.violation = violation;
    this.problems = problems;
    this.isPassing = isPassing;
    this.isNews = isNews;
  }
}

/**
 * @param {Violation} violation
 * @param {string} [lead]
 */
export const illegal = (violation, lead) =>
  new Complaint(lead ? `${lead} ${violation.text}` : violation.text, { violation });

/** @param {unknown} error */
export function complaintAbout(error) {
  if (error instanceof Complaint) return error;
  if (error instanceof Unanswered) return new Complaint(say(error.why), { isPassing: true });
  if (error instanceof Refused) {
    if (error.problems.length > 0) return new Complaint(say("notAccepted"), { problems: error.problems });
    return error.status === 413
      ? new Complaint(say("tooLarge"))
      : new Complaint(say("serviceFailed", error.status), { isPassing: true });
  }
  console.error(error);
  return new Complaint(say("bug"), { isPassing: true });
}
