// The draft of two fighters, as the round, the single attack and the analyses share it.
export { LINK_KEYS } from "./address.js";
export {
  change,
  edit,
  followTable,
  isCurrent,
  isSettled,
  replace,
  reset,
  settledScenario,
  tableOptions,
  takeUp,
  transform,
  undo,
  warmUp,
} from "./editing.js";
export { endVisit, openLink } from "./links.js";
export { calculator } from "./record.js";
