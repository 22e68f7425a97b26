// This page's enrolment. The box takes Skip and Stop only from the page that began it.

import { attempt, post } from "../api.js";
import { oneAtATime } from "../taps.js";

const KEY = "enrolment-owner";
/** It outlasts a reload, so that the page can still stop what it began. */
const owner = sessionStorage.getItem(KEY) ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
sessionStorage.setItem(KEY, owner);

/** @type {Promise<unknown>} */
let sent = Promise.resolve();

/** In order, so that a Stop cannot overtake the request that it is to stop. */
const inOrder = (send) => (sent = sent.then(() => attempt(send)));

/** @param {Server.EnrolmentView} enrolment */
export const isOurs = (enrolment) => enrolment?.owner === owner;
export const enrol = (game, lines, replacingLost = false) =>
  inOrder(() => post("/api/tokens/enrol", { owner, game, lines, replacingLost }));
export const skipTokens = oneAtATime(() => inOrder(() => post("/api/tokens/skip", { owner })));
export const askForCharacter = (character) => inOrder(() => post("/api/tokens/character", { owner, character }));
export const stopEnrolling = () => inOrder(() => post("/api/tokens/stop", { owner }));

/** For a page that is closing, and cannot wait for an answer. */
export const abandonEnrolment = () => navigator.sendBeacon("/api/tokens/stop", JSON.stringify({ owner }));
