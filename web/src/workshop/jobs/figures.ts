// A measurement's numbers, as the reader's language writes them.

import { spoken } from "../../language";

const written = (value: number, options: Intl.NumberFormatOptions) =>
  new Intl.NumberFormat(spoken(), options).format(value).replace("-", "\u2212");

const ONE_PLACE = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export const count = (value: number) => written(value, { maximumFractionDigits: 1 });

export const decimal = (value: number) => written(value, ONE_PLACE);

export const share = (value: number) => written(value, { ...ONE_PLACE, style: "percent" });

export const signed = (value: number) => written(value, { ...ONE_PLACE, signDisplay: "exceptZero" });
