// A cell of effects as the pickers show it. Only the host says whether it is right.

import type { EffectForm, ParameterForm } from "../generated/workshop";

export interface Picked {
  /** As it is written, which stays until one of its own pickers is used. */
  text: string;
  /** Null if no picker can show it. */
  form: EffectForm | null;
  values: Record<string, string>;
}

export function pickedFrom(cell: string, forms: EffectForm[]): Picked[] {
  const texts = cell.split(/[;\n]/).map((text) => text.trim());
  return texts.filter(Boolean).map((text) => {
    const [, name = "", given = ""] = /^([\w.]+)\s*(?:\((.*)\))?$/.exec(text) ?? [];
    const form = forms.find((each) => each.name === name.toLowerCase());
    const names = form?.parameters.map((each) => each.name) ?? [];
    const main = form?.parameters.filter(({ rider }) => !rider) ?? [];
    const pairs = (given.trim() ? given.split(",") : []).map((argument) => {
      const parts = argument.split("=").map((part) => part.trim());
      return parts.length === 1 && main.length === 1 ? [main[0].name, parts[0]] : parts;
    });
    const values = Object.fromEntries(pairs);
    const isPlain = pairs.every((pair) => pair.length === 2 && names.includes(pair[0]));
    const fits = form && isPlain && Object.keys(values).length === pairs.length;
    return fits ? { text, form, values } : { text, form: null, values: {} };
  });
}

export function written({ name, parameters }: EffectForm, values: Record<string, string>): string {
  const given = parameters.filter((each) => values[each.name]);
  return given.length
    ? `${name}(${given.map((each) => `${each.name}=${values[each.name]}`).join(", ")})`
    : name;
}

/** An effect that has just been added, with a value for all that needs one. */
export function started(form: EffectForm): string {
  const first = ({ choices, least, most }: ParameterForm) =>
    choices[0] ?? Math.min(Math.max(1, least!), most!);
  const needed = form.parameters.filter((each) => each.default === null);
  return written(form, Object.fromEntries(needed.map((each) => [each.name, `${first(each)}`])));
}
