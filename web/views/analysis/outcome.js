// A simulation's answer: one sentence, then the charts, then the assumptions.
import { html, nothing } from "lit-html";
import { tr } from "../../ui/language.js";
import { bar, lengthChart } from "./parts.js";

export const summary = (/** @type {any} */ answer, /** @type {string} */ id) =>
  html`<p class="verdict" id=${id}>${answer.summary}
    <small>${answer.level_label} · ${tr("victoire", "victory")} ${answer.victory.text}, ${answer.victory.interval_text}</small></p>`;

/** `prefix` keeps the ids unique. */
export function details(/** @type {any} */ answer, prefix = "") {
  const table = (/** @type {string} */ id, /** @type {string} */ heading, /** @type {any[]} */ lines) => {
    const row = (
      /** @type {any} */ line,
    ) => html`<tr class=${(line.side ?? line.name ?? answer.side) === answer.side ? "defender" : "attacker"}>
      <th scope="row">${line.name ?? line.label}</th><td>${bar(line.chance)}</td>
      <td>${line.text}<small>${line.interval_text}</small></td>
    </tr>`;
    return lines.length
      ? html`<h3>${heading}</h3><table class="shares" id=${prefix + id}><tbody>${lines.map(row)}</tbody></table>`
      : nothing;
  };
  const others = [answer.all_out, answer.stalemate]
    .filter((end) => end.chance)
    .map((end) => ({ ...end, side: null, name: end.label }));
  /** @returns {any[]} */
  const each = (/** @type {string} */ end) =>
    answer.fighters.map((/** @type {any} */ line) => ({ ...line, ...line[end] }));
  const { any_falls, all_fall, members } = answer.party;
  const wounds = members.map((/** @type {any} */ { name, wounded, damage_text }) => ({
    ...wounded,
    name,
    side: answer.side,
    interval_text: `≈ ${damage_text} ${tr("dommages", "damage")}`,
  }));
  return html`${table("ends", tr("Issue du combat", "How it ends"), [...answer.sides, ...others])}
    ${table("losses", `${tr("Pertes", "Losses")} — ${answer.side}`, members.length > 1 ? [any_falls, all_fall] : [])}
    ${table("wounds", tr("Risque d’être blessé, et dommages moyens", "Risk of a wound, and mean damage"), wounds)}
    ${table("falls", tr("Risque de tomber", "Risk of falling"), each("fallen"))}
    ${table(
      "flights",
      tr("Chance de fuir", "Chance of fleeing"),
      each("fled").filter((line) => line.chance),
    )}
    ${table("balance", tr("Victoire, avec un adversaire de plus ou de moins", "Victory, with one opponent more or fewer"), answer.balance)}
    ${lengthChart(`${prefix}fight-length`, answer)}${assumed(answer)}`;
}

export const assumed = (/** @type {any} */ { texts }) =>
  html`<p class="method"><small>${texts.method} ${tr("Hypothèses :", "Assumed:")} ${texts.assumptions.join(tr(" ; ", "; "))}.</small></p>`;
