import { number, tr } from "../language";
import { textOf } from "./rows";

const LONGEST = 60;

/** A cell's value within a sentence. */
export function quoted(value: unknown): string {
  if (typeof value === "boolean") return value ? tr("Yes") : tr("No");
  if (typeof value === "number") return number(value);
  const text = textOf(value).replaceAll("\n", " / ");
  if (!text) return tr("(none)");
  return tr("“{text}”", { text: text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text });
}
