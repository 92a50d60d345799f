// The routes that `bellyful site` answered beforehand, so that pages and pictures do not wait for Python.

import type { Reply, Request } from "../net/transport";
import { unzipped } from "./files";
import type { Site } from "./site";

const WORDS = /^\/(games|messages|timetable|games\/[^/]+\/(rules|kit|glossary|form))$/;
const PICTURE = /^\/art\/([^/]+)\/([^/]+)\.svg$/;

const opened = new Map<string, Promise<Map<string, unknown>>>();

/** Null if only Python can answer. It rejects if a file can't be had, and tries again when next asked. */
export async function preparedAnswer(
  site: Site,
  { method, path, language }: Pick<Request, "method" | "path" | "language">,
): Promise<Reply | null> {
  if (method !== "GET") return null;
  const [, game, name] = PICTURE.exec(path) ?? [];
  if (name) {
    const svg = await picture(site, game, name);
    return typeof svg === "string" ? reply(200, svg) : reply(404, "{}");
  }
  if (!WORDS.test(path)) return null;
  const answer = (await open(site, `words-${bestLanguage(site, language)}.bin`)).get(path);
  return answer ? reply(200, JSON.stringify(answer)) : reply(404, "{}");
}

async function picture(site: Site, game: string, name: string) {
  const pictures = await open(site, "pictures.bin");
  const found = pictures.get(`${game}/${name}`) ?? pictures.get(name);
  const rest = `icons-${name[0]}.bin`;
  return found ?? (site.files[rest] && (await open(site, rest)).get(name));
}

function bestLanguage({ languages }: Site, wanted: string) {
  const codes = wanted
    .toLowerCase()
    .split(",")
    .flatMap((code) => [code, code.split("-")[0]]);
  return languages[codes.find((code) => Object.hasOwn(languages, code)) ?? "en"];
}

function open(site: Site, name: string) {
  let entries = opened.get(name);
  if (!entries) {
    entries = unzipped(site, name).then(async (file) => new Map(Object.entries(await file.json())));
    entries.catch(() => opened.delete(name));
    opened.set(name, entries);
  }
  return entries;
}

const reply = (status: number, text: string): Reply => ({
  status,
  content: new TextEncoder().encode(text).buffer,
});
