/** @import { Params } from "./protocol.js" */

/** The API's no, or its silence, which has the status 0. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {{detail?: string, code?: string, params?: Params}} body
   */
  constructor(status, { detail = "", code = "unknown", params = {} }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.params = params;
  }
}
