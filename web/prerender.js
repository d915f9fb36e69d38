// What the build renders to HTML: the first screen, with its worked example.
import { layout } from "./shell/layout.js";

export const page = () => layout();
