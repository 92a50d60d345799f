// Each route of docs/http.md that the page uses, with its types.

import type * as assigned from "../generated/assignments";
import type * as sent from "../generated/commands";
import type { Catalog } from "../generated/engine";
import type { PageMessages } from "../generated/language";
import type * as got from "../generated/service";
import type * as drafted from "../generated/workshop";
import { spoken } from "../language";
import { bytes, json, patiently } from "./requests";
import { transport } from "./transport";

type Token = string | null | undefined;

type Actions<Fields> = {
  [Action in keyof Fields]: { action: Action } & (Fields[Action] extends Record<string, never>
    ? unknown
    : Fields[Action]);
}[keyof Fields];

export type HostControl = Actions<sent.HostControls>;
export type TeacherOrder = Actions<sent.TeacherOrders>;
/** The commands that move the game, and are answered with the new state. */
export type Plays = Pick<sent.TableCommands, "moves" | "back" | "undo" | "skip">;

export const messages = (languages: string[]) =>
  json<PageMessages>("/messages", { language: languages.join() });

const knownGames = new Map<string, Promise<got.Games>>();

/** The games, the bots and the languages, which are asked for once in each language. */
export function games() {
  const language = spoken();
  let known = knownGames.get(language);
  if (!known) {
    knownGames.set(language, (known = json<got.Games>("/games")));
    known.catch(() => knownGames.delete(language));
  }
  return known;
}

export const rules = (game: string) => json<got.Rules>(`/games/${game}/rules`);

export const lessonKit = (game: string, language: string) =>
  json<got.Kit>(`/games/${game}/kit`, { language });

export const glossary = (game: string) => json<got.Glossary>(`/games/${game}/glossary`);

export const art = async (game: string, name: string) =>
  new TextDecoder().decode(await bytes(`/art/${game}/${encodeURIComponent(name)}.svg`));

export const checkPack = (game: string, file: File) =>
  json<got.PackReport>(`/games/${game}/pack?name=${encodeURIComponent(file.name)}`, { body: file });

export const checkPicture = (file: File) =>
  json<got.CheckedPicture>(`/pictures?name=${encodeURIComponent(file.name)}`, { body: file });

/** The path is a catalog's `pictures`. */
export const pictures = (path: string) => json<Record<string, string>>(path, { slow: true });

export const icons = () => json<drafted.Icons>("/icons");

export function workshop(game: string) {
  const path = `/games/${game}/draft`;
  return {
    form: () => json<drafted.PackForm>(`/games/${game}/form`),
    check: (body: { pack: object; pictures: string[] }) =>
      json<drafted.DraftReport>(`${path}/check`, { body, slow: true }),
    open: (file: File) =>
      json<drafted.OpenedDraft>(`${path}/open?name=${encodeURIComponent(file.name)}`, { body: file }),
    file: (kind: string, pack: object) => bytes(`${path}/save.${kind}`, { body: { pack }, slow: true }),
  };
}

export const openRecord = (file: File) => json<got.Hosted>("/records", { body: file });

export const newTable = (body: sent.NewTable) => json<got.Hosted>("/tables", { body, slow: !!body.pack });

export const kindOfCode = (code: string) => json<got.CodeKind>(`/codes/${code}`);

export const places = (body: sent.Claims) => json<got.Places>("/places", { body });

/** How much of a table's log the page has. */
export interface Seen {
  since: number;
  undos: number;
}

const query = (seen?: Seen) => (seen ? `?since=${seen.since}&undos=${seen.undos}` : "");

export function table(code: string, token?: Token) {
  const path = `/tables/${code}`;
  const post = <T>(command: string, body: object = {}) => json<T>(`${path}/${command}`, { body, token });
  return {
    state: (seen?: Seen) => json<got.State>(path + query(seen), { token }),
    catalog: () => json<Catalog>(`${path}/catalog`, { token }),
    /** A `quiet` one is answered with no state, which the live line brings. */
    play: <Play extends keyof Plays>(command: Play, body: Plays[Play], seen: Seen, quiet: boolean) =>
      post<got.State>(command + query(seen) + (quiet ? "&quiet" : ""), body),
    join: (body: sent.TableCommands["join"]) => post<got.Seated>("join", body),
    leave: () => post("leave"),
    offer: (host_token?: string) => post<got.SeatOffer>("offer", { host_token }),
    offerQr: async (secret: string) =>
      new TextDecoder().decode(await bytes(`${path}/offer.svg`, { body: { secret } })),
    offered: (secret: string) => post<got.OfferedSeat>("offered", { secret }),
    takeSeat: (body: sent.TableCommands["take"]) => post<got.TakenSeat>("take", body),
    hint: (ask: number) =>
      json<got.Advice>(`${path}/hint`, {
        body: { ask } satisfies sent.TableCommands["hint"],
        token,
        slow: true,
      }),
    control: (body: HostControl) => post("host", body),
    react: (reaction: sent.TableCommands["react"]["reaction"]) => post("react", { reaction }),
    rematch: (bot?: string) =>
      bot ? post<got.Rematch>("rematch_against", { bot }) : post<got.Rematch>("rematch"),
    links: () => json<got.GameLinks>(`${path}/links`, { body: {}, token, slow: true }),
    delete: () => json(path, { method: "DELETE", token }),
    chances: () => json<got.Chances>(`${path}/chances`, { body: {}, slow: true }),
    coach: (body: sent.TableCommands["coach"]) => json<got.Coaching>(`${path}/coach`, { body, slow: true }),
    retry: (body: sent.TableCommands["retry"]) =>
      json<got.NewSeat>(`${path}/retry`, { body, token, slow: true }),
    review(from: number, by: number | "spectator" | "all") {
      const eyes = by === "all" ? "&face_up=1" : by === "spectator" ? "" : `&seat=${by}`;
      return json<got.Review>(`${path}/review?from=${from}${eyes}`, { slow: true });
    },
  };
}

const linkCommand =
  <Name extends keyof sent.LinkCommands, Reply>(name: Name) =>
  (body: sent.LinkCommands[Name]) =>
    json<Reply>(`/links/${name}`, { body, slow: true });

export const links = {
  read: linkCommand<"read", got.LinkSummary>("read"),
  watch: linkCommand<"watch", got.Hosted>("watch"),
  accept: linkCommand<"accept", got.Dealt>("accept"),
  compare: linkCommand<"compare", got.Comparison>("compare"),
  daily: linkCommand<"daily", got.Dealt>("daily"),
  guided: linkCommand<"guided", got.Dealt>("guided"),
};

const assignmentCommand =
  <Name extends keyof sent.AssignmentCommands, Reply>(name: Name) =>
  (body: sent.AssignmentCommands[Name]) =>
    json<Reply>(`/assignments/${name}`, { body, slow: true });

export const assignments = {
  make: assignmentCommand<"make", assigned.AssignmentSummary>("make"),
  read: assignmentCommand<"read", assigned.AssignmentSummary>("read"),
  qr: assignmentCommand<"qr", assigned.AssignmentQr>("qr"),
  start: assignmentCommand<"start", assigned.AssignmentTable>("start"),
  finish: (table: string, token: Token) =>
    json<assigned.FilledResult>("/assignments/finish", { body: { table }, token, slow: true }),
  fill: assignmentCommand<"fill", assigned.FilledResult>("fill"),
  find: assignmentCommand<"find", assigned.FoundCodes>("find"),
  collect: assignmentCommand<"collect", assigned.Collected>("collect"),
  sheet: (body: sent.AssignmentCommands["sheet"]) => bytes("/assignments/sheet", { body, slow: true }),
};

export const newClass = (body: sent.NewClass) => json<got.ClassMade>("/classes", { body });

export interface ClassStates {
  teacher: got.TeacherState;
  pupil: got.PupilState;
}

export const timetable = () => json<got.Timetable>("/timetable");

export function classroom(code: string, token?: Token) {
  const path = `/classes/${code}`;
  return {
    door: () => json<got.ClassDoor>(path),
    join: () => json<got.Enrolled>(`${path}/join`, { body: {} }),
    /** The state, after the order if there is one. */
    state: <Role extends keyof ClassStates>(role: Role, order?: TeacherOrder) =>
      json<ClassStates[Role]>(`${path}/${role}`, { body: order, token, slow: !!order }),
    debrief: () => patiently(() => json<got.ClassDebrief>(`${path}/debrief`, { token, slow: true })),
    results: () => patiently(() => bytes(`${path}/results.csv`, { token, slow: true })),
    delete: () => json(path, { method: "DELETE", token, slow: true }),
  };
}

export function exitTicket(code: string, token: Token) {
  const path = `/classes/${code}`;
  const send = (command: string, body: object) =>
    json<got.PupilTicket>(`${path}/${command}`, { body, token, slow: true });
  return {
    begin: () => send("ticket", {}),
    answer: (question: string, choice: string) => send("answer", { question, choice }),
    number: (number: number | null) => send("number", { number }),
    marks: () => json<got.Marks>(`${path}/marks`, { token }),
    markSheet: () => bytes(`${path}/marks.csv`, { token, slow: true }),
  };
}

/** For links and images. Each may be a promise, so use `{#await}`. */
export const addresses = {
  record: (code: string) => transport.addressOf(`/tables/${code}/record`),
  spreadsheet: (game: string) => transport.addressOf(`/games/${game}/pack.xlsx`),
  tableQr: (code: string) => transport.addressOf(`/tables/${code}/qr.svg`),
  classQr: (code: string) => transport.addressOf(`/classes/${code}/qr.svg`),
};
