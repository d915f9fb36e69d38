// The Combat view's screens in the address, so that Back and a reload find them: "list", "fight.<id>" and "sheet.<id>".
import { enterScreen } from "../../shell/navigation.js";

export const LIST = "list";
export const fightScreen = (/** @type {string} */ id) => `fight.${id}`;
export const sheetScreen = (/** @type {string} */ id) => `sheet.${id}`;

/** @type {(screen: string, how: Parameters<typeof enterScreen>[2]) => void} */
export const showScreen = (screen, how) => enterScreen("combat", screen, how);
