// What the host sends. firefight/server/describing makes all of it.

type XY = [number, number];
type Box = [left: number, top: number, width: number, height: number];
type Side = "us" | "ussr";

/** What the player has picked so far. The page only hands it back. */
type Choice = Record<string, unknown>;

/** A spot on the map. `side` is the nearest of the hex's sides, from 0 for north. */
type Point = { hex: string; side: number; edge: boolean; unit?: string };

type Sheet = { columns: number; rows: number; box: Box; night: boolean; picture: string };

/** `edition` tells this map from others that the same link has shown. */
type MapSetting = {
  edition: string;
  sheet: Sheet;
  marks: Mark[];
  tiles: { size: number; scales: number[]; query: string };
  shapes: Record<string, { solid: string; lines: string }>;
  rules: string[];
};

type Setting = MapSetting & { name: string; briefing: string[]; titles: Record<Side, string> };

type Counter = {
  hex: string;
  side: Side;
  id?: string;
  kind?: string;
  shape?: string;
  facing?: number;
  spent?: boolean;
  state?: string;
  figure?: string;
  low?: boolean;
  aboard?: string;
  seen?: boolean;
};

type Glyph = {
  place: string;
  symbol: string;
  colour: string;
  side?: string;
  letters?: string;
  emblem?: string;
  pips?: number[];
  caption?: string;
  minor?: boolean;
  area?: string[];
};

type Mark =
  | { mark: "area"; hexes: string[]; colour: string; fill: number; edge: "solid" | "dashed" | "none" }
  | { mark: "ring"; place: string; colour: string }
  | { mark: "line"; hexes: string[]; colour: string; dashed: boolean; arrow: boolean }
  | { mark: "chip"; place: string; text: string; colour: string; rise: number; lean: number; minor?: boolean }
  | { mark: "figures"; figures: Record<string, string> }
  | { mark: "halo"; units: string[]; colour: string }
  | { mark: "ghost" | "wreck"; counter: Counter }
  | ({ mark: "glyph" } & Glyph);

type Card = {
  title: string;
  subtitle: string;
  rows: [label: string, value: string, rule: string, total: boolean][];
  chances: { label: string; share: number; text: string; colour: string }[];
  table: string[][];
  spreads: { label: string; bars: [chance: number, text: string][] }[];
  dice: { label: string; rolled: [number, boolean][] }[];
  notes: [text: string, warning: boolean, rule: string][];
};

/** It opens a `box`, or sends an `act`, or neither, and then takes up its `choice`. */
type Button = {
  label: string;
  key?: string;
  chosen?: boolean;
  primary?: boolean;
  disabled?: boolean;
  choice?: Choice;
  act?: object;
  box?: Question;
  /** A spot to preview, as a first tap does. */
  point?: Point;
};

type Question = { title: string; text: string; buttons: Button[] };

type Panel = {
  choice: Choice;
  hint: string;
  cards: Card[];
  marks: Mark[];
  buttons: Button[];
  dial: Button[];
  endings: Button[];
  /** They stand on the map. */
  switches: Button[];
  confirm: Button | null;
  /** The confirm button is for a spot that the player pointed at. */
  aimed: boolean;
  back: Choice | null;
  stops: Point[];
  focus: string[];
  /** A review is still being worked out, so the page asks again. */
  working?: boolean;
  /** A review shows an earlier position. */
  position?: Pick<State, "counters" | "marks">;
};

type Line = {
  number: number;
  text: string;
  rule?: string;
  side?: Side;
  heading?: boolean;
  routine?: boolean;
  working?: boolean;
  cue?: string;
  at?: string;
  origin?: string;
};

type State = {
  bar: { status: string; side: Side | null; yours: boolean; turn: string; score: string; chain: string };
  counters: Counter[];
  marks: Mark[];
  log: Line[];
  retold?: boolean;
  request: Question | null;
  result: { verdict: string; side: Side | null; cards: Card[]; review: Button } | null;
  lesson?: Lesson;
};

/** `tone` is "right", "wrong" or nothing. */
type Verdict = { word: string; tone: string; lines: string[]; rule: string };
type Lesson = Verdict & { attempt: string; hints: boolean; focus: string[] };

type Asked = {
  id: string;
  title: string;
  turn: string;
  text: string;
  form: "choice" | "number" | "hex";
  choices: string[];
  setting: MapSetting;
  counters: Counter[];
  marks: Mark[];
  focus: string[];
};

type RoomState = {
  name: string;
  score?: string;
  question?: Asked;
  answered?: boolean;
  given?: string | null;
  verdict?: Verdict | null;
  summary?: { missed: string[] };
};

type Refusal = { rule: string | null; reason: string; stale?: boolean; busy?: boolean };
type ChatLine = { from: Side; text: string };
type Presence = { joined: Record<string, number>; places: Record<Side, string> };

type Span = [text: string, style: string, rule: string | null];
type Block =
  | { block: "paragraph" | "bullet" | "ruling"; text: Span[] }
  | { block: "table"; header: Span[][]; rows: Span[][][] }
  | { block: "diagram"; caption: string; sheet: Sheet; counters: Counter[]; marks: Mark[] };
