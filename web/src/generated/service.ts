// Made from the Python types by `python -m scripts.typescript`. Do not edit.

import type { About, Catalog, GameEvent, Option, Result, View } from "./engine";

export interface Empty {
}

export interface Refused {
  error: string;
  kind: "invalid" | "unknown_token" | "not_allowed" | "not_found" | "not_now" | "moved" | "too_big" | "too_fast" | "broken" | "unavailable";
}

export interface Bot {
  id: string;
  title: string;
  description: string;
  level: number | null;
  named: boolean;
}

export interface Games {
  games: About[];
  bots: Bot[];
  languages: string[];
}

export interface SummaryPoint {
  title: string;
  text: string;
  cards: string[];
  art: string[];
}

export interface Summary {
  goal: SummaryPoint;
  turn: SummaryPoint[];
  end: SummaryPoint;
  catalog: Catalog;
  view: View;
}

export interface Rules {
  html: string;
  summary: Summary | null;
}

export interface Source {
  title: string;
  publisher: string;
  address: string;
}

export interface Word {
  word: string;
  forms: string[];
  meaning: string;
  source: Source;
}

export interface Glossary {
  words: Word[];
}

export interface CheckedPicture {
  name: string;
  picture: string;
}

export interface PackReport {
  pack: Record<string, unknown> | null;
  mistakes: string[];
  notes: string[];
  changes: string[];
}

export interface Link {
  join_url: string;
  local_only: boolean;
}

export interface Hosted {
  code: string;
  host_token: string;
}

export interface Seated {
  seat: number;
  token: string;
}

export interface SeatOffer {
  secret: string;
  url: string;
  minutes: number;
}

export interface OfferedSeat {
  game: string;
  seat: number;
  name: string;
}

export interface TakenSeat {
  seat: number;
  token: string;
  host_token: string | null;
}

export interface Place {
  code: string;
  game: string;
  over: boolean;
  seats: Seated[];
  host_token: string | null;
  watch_token: string | null;
  your_turn: boolean;
}

export interface Places {
  places: Place[];
}

export interface CodeKind {
  kind: "table" | "class";
}

export interface Rematch {
  code: string;
}

export interface Seat {
  name: string;
  short_name: string;
  bot: string | null;
  taken: boolean;
  online: boolean;
  stand_in: boolean;
}

export interface Ask {
  seat: number;
  kind: string;
  prompt: string;
  card: string | null;
  other: number | null;
  fields: Record<string, unknown>;
  options: Option[];
  chosen: Option[];
  id: number;
}

export interface Timer {
  seconds: number;
  left: number;
  starts_in: number;
  seats: number[];
}

export interface Reacted {
  seat: number;
  reaction: "well_played" | "laugh" | "wow" | "oh_no" | "yuck" | "good_game";
  number: number;
}

export interface LiveFrame {
  index: number;
  event: GameEvent;
  view: View | null;
}

export interface Score {
  won: boolean;
  place: number;
  points: number | null;
  turns: number;
  stopped_early: boolean;
}

export interface Rival {
  name: string | null;
  score: Score;
  same_bots: boolean;
  game: string;
}

export interface Comparison {
  yours: Score;
  rival: Rival;
  points_title: string | null;
  verdict: "ahead" | "behind" | "level" | null;
}

export interface Retry {
  of: string;
  events: number;
}

export interface Deal {
  day: string | null;
  comparison: Comparison | null;
  assignment: string | null;
  retry: Retry | null;
}

export interface Guidance {
  status: "leading" | "done" | "left";
  step: number;
  steps: number;
  text: string;
  option: number | null;
}

export interface TableFields {
  code: string;
  game: string;
  variants: string[];
  turn_seconds: number | null;
  stand_in_seconds: number | null;
  slow: boolean;
  hints: boolean;
  reactions: boolean;
  first: number | null;
  locked: boolean;
  rematch: string | null;
}

export interface CommonPart {
  code: string;
  game: string;
  variants: string[];
  turn_seconds: number | null;
  stand_in_seconds: number | null;
  slow: boolean;
  hints: boolean;
  reactions: boolean;
  first: number | null;
  locked: boolean;
  rematch: string | null;
  status: "waiting" | "playing" | "over";
  seats: Seat[];
  spectators: number;
  reacted: Reacted[];
  series: string | null;
  paused: boolean;
  last_round: boolean;
  read_only: boolean;
  notice: string | null;
  untrained: string | null;
  handed_over: boolean;
  tokens_moved: number;
  undos: number;
  undone_by: number | null;
  deal: Deal | null;
  guide: Guidance | null;
}

export interface OwnPart {
  you: number | null;
  host: boolean;
  class_code: string | null;
  watch_token: string | null;
  bot_answered: "late" | "away" | null;
  last_ask: number;
  view: View | null;
  ask: Ask | null;
  chosen: Option[];
  can_go_back: boolean;
  can_undo: boolean;
  can_skip: boolean;
  outcome: Result | null;
}

export interface Position {
  code: string;
  game: string;
  variants: string[];
  turn_seconds: number | null;
  stand_in_seconds: number | null;
  slow: boolean;
  hints: boolean;
  reactions: boolean;
  first: number | null;
  locked: boolean;
  rematch: string | null;
  status: "waiting" | "playing" | "over";
  seats: Seat[];
  spectators: number;
  reacted: Reacted[];
  series: string | null;
  paused: boolean;
  last_round: boolean;
  read_only: boolean;
  notice: string | null;
  untrained: string | null;
  handed_over: boolean;
  tokens_moved: number;
  undos: number;
  undone_by: number | null;
  deal: Deal | null;
  guide: Guidance | null;
  you: number | null;
  host: boolean;
  class_code: string | null;
  watch_token: string | null;
  bot_answered: "late" | "away" | null;
  last_ask: number;
  view: View | null;
  ask: Ask | null;
  chosen: Option[];
  can_go_back: boolean;
  can_undo: boolean;
  can_skip: boolean;
  outcome: Result | null;
}

export interface State {
  code: string;
  game: string;
  variants: string[];
  turn_seconds: number | null;
  stand_in_seconds: number | null;
  slow: boolean;
  hints: boolean;
  reactions: boolean;
  first: number | null;
  locked: boolean;
  rematch: string | null;
  status: "waiting" | "playing" | "over";
  seats: Seat[];
  spectators: number;
  reacted: Reacted[];
  series: string | null;
  paused: boolean;
  last_round: boolean;
  read_only: boolean;
  notice: string | null;
  untrained: string | null;
  handed_over: boolean;
  tokens_moved: number;
  undos: number;
  undone_by: number | null;
  deal: Deal | null;
  guide: Guidance | null;
  you: number | null;
  host: boolean;
  class_code: string | null;
  watch_token: string | null;
  bot_answered: "late" | "away" | null;
  last_ask: number;
  view: View | null;
  ask: Ask | null;
  chosen: Option[];
  can_go_back: boolean;
  can_undo: boolean;
  can_skip: boolean;
  outcome: Result | null;
  join_url: string;
  local_only: boolean;
  timer: Timer | null;
  log_from: number;
  log: GameEvent[];
  frames: LiveFrame[];
}

export interface Suggestion {
  id: number;
  label: string;
  chance: number;
  about_as_good: boolean;
  reason: string;
}

export interface Advice {
  ask: number;
  options: Suggestion[];
  simulations: number;
  rough: boolean;
  untrained: string | null;
}

export interface ReviewFrame {
  index: number;
  event: GameEvent;
  view: View;
  names?: string[] | null;
}

export interface Review {
  total: number;
  from: number;
  notice: string | null;
  frames: ReviewFrame[];
}

export interface Moment {
  events: number;
  turn: number;
  chances: number[];
}

export interface Chances {
  moments: Moment[];
  notice: string | null;
}

export interface MovePart {
  label: string;
  detail: string | null;
  card: string | null;
  picks_up: boolean;
}

export interface CostlyChoice {
  events: number;
  turn: number;
  played: MovePart[];
  better: MovePart[];
  chance: number;
  better_chance: number;
}

export interface Shares {
  luck: number;
  own: number;
  others: number;
  error: number;
}

export interface Coaching {
  notes: string | null;
  progress: number;
  choices: number;
  looked_at: number;
  agreed: number;
  costliest: CostlyChoice[] | null;
  shares: Shares | null;
}

export interface NewSeat {
  code: string;
  host_token: string;
  seat: number;
  token: string;
  game: string;
}

export interface Pong {
  pong: number;
}

export interface SocketRefused {
  error: string;
  kind: "invalid" | "unknown_token" | "not_allowed" | "not_found" | "not_now" | "moved" | "too_big" | "too_fast" | "broken" | "unavailable";
  status: number;
}

export interface Change {
  op: "replace" | "add" | "remove" | "copy";
  path: string;
  value?: unknown;
  from?: string;
}

export interface CommandReply {
  id: number;
  status: number;
  error?: string;
  kind?: "invalid" | "unknown_token" | "not_allowed" | "not_found" | "not_now" | "moved" | "too_big" | "too_fast" | "broken" | "unavailable";
}

export interface Update {
  changes?: Change[];
  reply?: CommandReply;
}

export interface ChallengeLink {
  code: string;
  deal: string;
}

export interface GameLinks {
  game: string;
  challenge: ChallengeLink | null;
  site: string;
  local_only: boolean;
}

export interface ChallengeSummary {
  name: string | null;
  bots: (string | null)[];
  stand_ins: boolean;
  deal: string;
}

export interface LinkSummary {
  game: string;
  variants: string[];
  own_cards: boolean;
  names: string[];
  challenge: ChallengeSummary | null;
}

export interface Dealt {
  code: string;
  host_token: string;
  seat: number;
  token: string;
  game: string;
  deal: string;
}

export interface ClassMade {
  code: string;
  teacher_token: string;
}

export interface Enrolled {
  name: string;
  token: string;
}

export interface LessonPart {
  id: string;
  title: string;
  minutes: number;
}

export interface Timetable {
  parts: Record<string, LessonPart[]>;
  variants: Record<string, string[]>;
}

export interface ClassDoor {
  code: string;
  game: string;
  locked: boolean;
}

export interface ClassState {
  code: string;
  game: string;
  locked: boolean;
  status: "gathering" | "playing" | "finished";
  paused: boolean;
  last_round: boolean;
  bell: number | null;
  last_round_in: number | null;
  debriefing: boolean;
}

export interface PupilPlace {
  code: string;
  number: number;
  seat: number;
}

export interface TicketProgress {
  shown: boolean;
  ready: boolean;
  under_way: boolean;
  finished: boolean;
  number: number | null;
  shared: boolean;
}

export interface TicketChoice {
  id: string;
  text: string;
}

export interface TicketKey {
  right: string;
  explanation: string;
  sources: Source[];
}

export interface TicketQuestion {
  id: string;
  objective: string;
  scene: string;
  own: boolean;
  text: string;
  choices: TicketChoice[];
  giveaways: string[];
  chosen: string | null;
  key: TicketKey | null;
}

export interface PupilTicket {
  questions: TicketQuestion[];
  number: number | null;
  shared: boolean;
  highest_number: number;
}

export interface ClassTicket {
  shown: boolean;
  finished: number;
  shared_numbers: number[];
}

export interface PupilState {
  code: string;
  game: string;
  locked: boolean;
  status: "gathering" | "playing" | "finished";
  paused: boolean;
  last_round: boolean;
  bell: number | null;
  last_round_in: number | null;
  debriefing: boolean;
  ticket: TicketProgress | null;
  name: string;
  pupils: number;
  table: PupilPlace | null;
  arrival: "dealt" | "late" | "moved";
  next_table: number | null;
}

export interface ClassPupil {
  name: string;
  online: boolean;
  table: number | null;
}

export interface ClassSeat {
  name: string;
  bot: boolean;
  online: boolean;
  stand_in: boolean;
  waited: number | null;
  score: number | null;
  out: boolean;
  won: boolean;
}

export interface ClassTable {
  number: number;
  game: number;
  open: boolean;
  status: "waiting" | "playing" | "over";
  stage: string;
  notice: string | null;
  seats: ClassSeat[];
}

export interface TeacherState {
  code: string;
  game: string;
  locked: boolean;
  status: "gathering" | "playing" | "finished";
  paused: boolean;
  last_round: boolean;
  bell: number | null;
  last_round_in: number | null;
  debriefing: boolean;
  join_url: string;
  local_only: boolean;
  variants: string[];
  table_size: number;
  largest_table: number;
  seating: string[][];
  timetable: LessonPart[] | null;
  score_title: string | null;
  pupils: ClassPupil[];
  tables: ClassTable[];
  ticket: ClassTicket | null;
}

export interface Figure {
  value: string;
  label: string;
}

export interface Line {
  label: string;
  values: (number | null)[];
  faint: boolean;
}

export interface Lines {
  across: string;
  measure: string;
  steps: string[];
  lines: Line[];
  unit: string;
  top: number | null;
  kind: "lines";
}

export interface Bar {
  label: string;
  value: number;
  note: string;
}

export interface Bars {
  measure: string;
  bars: Bar[];
  unit: string;
  top: number | null;
  kind: "bars";
}

export interface Section {
  title: string;
  finding: string;
  chart: Lines | Bars | null;
  questions: string[];
  sources: Source[];
}

export interface ClassDebrief {
  games: number;
  unfinished: number;
  left_out: number;
  left_out_titles: string[];
  seats: number;
  bots: number;
  figures: Figure[];
  sections: Section[];
}

export interface Standard {
  code: string;
  text: string;
  source: Source;
}

export interface TicketObjective {
  id: string;
  text: string;
  works_towards: Standard[];
}

export interface QuestionMarks {
  question: TicketQuestion;
  answered: number;
  right: number;
  picks: Record<string, number>;
  common_wrong: string[];
}

export interface PupilMarks {
  name: string;
  number: number | null;
  shared: boolean;
  answers: (string | null)[];
  answered: number;
  right: number;
}

export interface Marks {
  objectives: TicketObjective[];
  questions: QuestionMarks[];
  pupils: PupilMarks[];
  finished: number;
}

export interface Cited {
  text: string;
  sources: Source[];
}

export interface KitPoint {
  title: string;
  text: string;
  art: string | null;
}

export interface KitPart {
  id: string;
  title: string;
  minutes: number;
  say: string | null;
}

export interface KitQuestion {
  text: string;
  answer: Cited;
  key: boolean;
}

export interface KitTopic {
  title: string;
  questions: KitQuestion[];
}

export interface Grid {
  headings: string[];
  rows: ((string | number | null)[])[];
  kind: "grid";
}

export interface Axes {
  across: string;
  measure: string;
  steps: number;
  top: number;
  kind: "axes";
}

export interface Dishes {
  stages: string[];
  cells: number;
  marked: number;
  blanks: string[];
  kind: "dishes";
}

export interface KitTask {
  number: number;
  text: string;
  answer: Cited;
  lines: number;
  figure: Grid | Axes | Dishes | null;
}

export interface KitWorksheet {
  title: string;
  art: string[];
  predict: KitTask[];
  observe: KitTask[];
  compare: KitTask[];
  explain: KitTask[];
}

export interface KitWord {
  word: string;
  meaning: Cited;
}

export interface KitFact {
  card: string | null;
  lines: Cited[];
}

export interface Kit {
  about: About;
  original: boolean;
  variants: string[];
  how_to_play: KitPoint[];
  objectives: TicketObjective[];
  plan: KitPart[];
  topics: KitTopic[];
  worksheet: KitWorksheet;
  ticket: TicketQuestion[];
  glossary: KitWord[];
  caveats: Cited[];
  facts: KitFact[];
}
