// Generated from the server's models by `make types`. Do not edit.

export type Part33 = PeopleNews | TablesNews | DeclineNews;
export type Part67 = {
  [k: string]: PinikMeld[];
} | null;
export type Part81 = Branch[][] | null;

/**
 * What every game's view holds. Each game adds its own keys.
 */
export interface View {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
}
/**
 * A table as one viewer may see it.
 */
export interface Snapshot {
  seat: number | null;
  acting: number | null;
  version: number;
  ticket: string | null;
  concession_ticket?: string;
  over: boolean;
  view: {
    [k: string]: unknown;
  };
  staging: unknown;
  sheet: Sheet;
  table: TableInfo;
}
export interface Sheet {
  sides: number[][];
  totals: number[];
  rows: Item[][][];
}
/**
 * One line of a cell's sum: `count` of something named `code`, worth `points` in all.
 */
export interface Item {
  code: string;
  points: number;
  count: number;
  seat: number | null;
}
export interface TableInfo {
  code: string;
  match: number;
  started: boolean;
  ending: ('played' | 'walkover' | 'abandoned' | 'closed') | null;
  owner: number | null;
  bots: 'cirak' | 'kalfa' | 'usta';
  partner_bot: ('cirak' | 'kalfa' | 'usta') | null;
  pace: 'normal' | 'instant';
  help: boolean;
  clock: number | null;
  public: boolean;
  counts: boolean;
  counted: boolean;
  terms: string | null;
  self_starting: boolean;
  starts_at: number | null;
  event: string | null;
  daily: boolean;
  sealed: boolean;
  due: number | null;
  retry: Retry | null;
  goes_on: boolean;
  chairs: (ChairInfo | null)[];
  departures: Departure[];
  bound: number[];
  clocks: (ClockInfo | null)[];
  drafting: number[];
  break_until: number | null;
  breaks_left: number;
  fairness: Fairness;
}
/**
 * The moment of a finished match at which a practice table began.
 */
export interface Retry {
  code: string;
  match: number;
  number: number;
  anew: boolean;
}
/**
 * A person has an id and a `name`, and a bot a level.
 */
export interface ChairInfo {
  person: string | null;
  name: string | null;
  bot: ('cirak' | 'kalfa' | 'usta') | null;
  stand_in: boolean;
  program: boolean;
  claimed_by: string | null;
  timeouts: number;
  wants_break: boolean;
  wants_rematch: boolean;
  gone: boolean;
  agreed: boolean;
}
export interface Departure {
  seat: number;
  person: string;
  name: string;
  reason: 'left' | 'put_off' | 'removed' | 'absent' | 'not_agreed' | 'playing_elsewhere';
  walked_out: boolean;
}
export interface ClockInfo {
  deadline: number;
  seconds: number;
}
export interface Fairness {
  commitment: string | null;
  values: string[];
  secret: string | null;
  next: string | null;
}
export interface GameInfo {
  id: string;
  name: string;
  family: string;
  seats: number[];
  usual_seats: number;
  partners: boolean;
  options: Option[];
  presets: PresetInfo[];
  helps: string[];
  clock: number;
  fixed_clock: boolean;
}
export interface Option {
  name: string;
  kind: 'flag' | 'number' | 'choice';
  default: boolean | number | string;
  values: (boolean | number | string)[];
  low: number | null;
  high: number | null;
  usual: number[];
  seats: number[];
}
export interface PresetInfo {
  id: string;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
}
export interface NewTable {
  code: string;
}
export interface Problem {
  error: string;
  message: string;
}
/**
 * Something said at a table.
 */
export interface Line {
  number: number;
  person: string;
  name: string;
  seat: number | null;
  kind: ('text' | 'phrase' | 'tea') | 'hint';
  text: string;
  apart: boolean;
}
/**
 * How a finished match went for one person.
 */
export interface Placing {
  person: string;
  place: number;
  won: boolean;
  points: number;
  rating_change: number;
}
export interface ClubDesk {
  link: string | null;
  members: ListedMember[];
}
export interface ListedMember {
  id: string;
  name: string;
  path: string | null;
  person: string | null;
}
export interface ListPreview {
  sheets: string[];
  sheet: number;
  columns: ListColumn[];
  rows: ListRow[];
  skipped: string[];
}
export interface ListColumn {
  number: number;
  label: string;
  chosen: boolean;
}
export interface ListRow {
  name: string;
  fate: 'new' | 'listed' | 'repeated' | 'taken' | 'too_long' | 'unfit';
  line: number;
}
export interface CheckedName {
  name: string;
  fate: 'new' | 'listed' | 'repeated' | 'taken' | 'too_long' | 'unfit';
}
export interface NameOffer {
  name: string;
  state: 'open' | 'yours' | 'claimed';
}
export interface GameProgress {
  matches: PlayedMatch[];
  people: Rivalry[];
  bots: AgainstBots[];
}
export interface PlayedMatch {
  code: string;
  number: number;
  finished_at: number;
  rating: number | null;
  choices: number | null;
  cost: number;
}
/**
 * With one other person.
 */
export interface Rivalry {
  id: string;
  nickname: string;
  ahead: number;
  level: number;
  behind: number;
  together: number;
  won_together: number;
}
export interface AgainstBots {
  level: 'cirak' | 'kalfa' | 'usta';
  played: number;
  won: number;
}
export interface MatchLuck {
  sides: SideLuck[];
}
export interface SideLuck {
  seats: number[];
  lead: number;
  luck: number;
}
export interface SecondTry {
  decision: Decision | null;
  before: Decision | null;
}
/**
 * What a person did with one ticket, where they had a choice.
 */
export interface Decision {
  number: number;
  deal: number;
  seat: number;
  played: string[];
  cost: number;
  usta: string[];
  why: Why | null;
}
export interface Why {
  candidates: Candidate[];
  against: number;
  reason: Reason | null;
}
export interface Candidate {
  moves: string[];
  points: number;
  chances: {
    [k: string]: number;
  };
}
/**
 * A true statement about a position, which `coach/sentences.json` puts into words.
 */
export interface Reason {
  code: string;
  values: {
    [k: string]: number | string;
  };
}
export interface PuzzleBoard {
  games: PuzzleStanding[];
  mistakes: number;
}
export interface PuzzleStanding {
  game: string;
  rating: number;
  solved: number;
  total: number;
}
export interface PosedPuzzle {
  id: string;
  seat: number;
  view: {
    [k: string]: unknown;
  };
  staging: unknown;
  sheet: Sheet;
  difficulty: number | null;
  rated: boolean;
}
export interface PuzzleVerdict {
  solved: boolean;
  answer: string[];
  why: Why | null;
  rating: number | null;
  change: number;
}
export interface Replay {
  table: TableInfo;
  seat: number;
  deals: number;
  frames: ReplayFrame[];
}
export interface ReplayFrame {
  number: number;
  line: string;
  by: Mover | null;
  view: {
    [k: string]: unknown;
  };
  kept: {
    [k: string]: number;
  };
  sheet: Sheet;
  hands: string[][];
}
/**
 * Who really made a move.
 */
export interface Mover {
  seat: number;
  role: 'player' | 'substitute' | 'time_out' | 'kept_chair';
  person: string | null;
  name: string | null;
  program: boolean;
  bot: ('cirak' | 'kalfa' | 'usta' | 'lot') | null;
  stand_in: boolean;
}
export interface Visit {
  me: PersonInfo | null;
  blocked: PersonInfo[];
  tables: Listing[];
  entry: 'open' | 'invitation' | 'closed';
  club: ClubInfo;
  address: string | null;
  time: number;
}
export interface PersonInfo {
  id: string;
  nickname: string;
  member: boolean;
  host: boolean;
  super_user: boolean;
  program: boolean;
}
/**
 * A table, as a list of tables shows it.
 */
export interface Listing {
  code: string;
  game: string;
  options: {
    [k: string]: boolean | number | string;
  };
  any_rules: boolean;
  clock: number | null;
  pace: 'normal' | 'instant';
  public: boolean;
  self_starting: boolean;
  starts_at: number | null;
  event: string | null;
  daily: boolean;
  due: number | null;
  practice: boolean;
  started: boolean;
  chairs: (ChairInfo | null)[];
  open_seats: number[];
}
/**
 * What leads the front page. Each part may be empty.
 */
export interface ClubInfo {
  name: string;
  notice: string;
  rules: ClubRules[];
}
/**
 * How the club plays one game.
 */
export interface ClubRules {
  game: string;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  bots: 'cirak' | 'kalfa' | 'usta';
  pace: 'normal' | 'instant';
  help: boolean;
  clock: number | null;
}
export interface Profile {
  person: PersonInfo;
  games: GameRecord[];
  matches: PastMatch[];
}
export interface GameRecord {
  game: string;
  played: number;
  won: number;
  counted: Rated | null;
}
export interface Rated {
  rating: number;
  provisional: boolean;
  matches: number;
  wins: number;
  points: number;
}
export interface PastMatch {
  game: string;
  code: string | null;
  number: number;
  counted: boolean;
  finished_at: number;
  place: number;
  won: boolean;
  points: number;
  rating_change: number;
}
export interface Leader {
  rating: number;
  provisional: boolean;
  matches: number;
  wins: number;
  points: number;
  id: string;
  nickname: string;
  super_user: boolean;
}
export interface Desk {
  entry: 'open' | 'invitation' | 'closed';
  tables: Listing[];
  reports: Report[];
  people: Patron[];
  totals: DeskTotals;
}
export interface Report {
  by: string;
  about: Patron;
  reason: string;
  said: string[];
  created_at: number;
}
/**
 * A person, as the host sees them.
 */
export interface Patron {
  id: string;
  nickname: string;
  member: boolean;
  host: boolean;
  super_user: boolean;
  program: boolean;
  muted: boolean;
  banned: boolean;
  deleted: boolean;
}
/**
 * How many of each the search has found, on all pages.
 */
export interface DeskTotals {
  tables: number;
  reports: number;
  people: number;
}
export interface Link {
  path: string;
}
export interface Admission {
  token: string;
  nickname: string;
}
/**
 * A game and its house rules.
 */
export interface Setup {
  game: string;
  seats?: number | null;
  options?: {
    [k: string]: unknown;
  } | null;
  bots?: 'cirak' | 'kalfa' | 'usta';
  partner_bot?: ('cirak' | 'kalfa' | 'usta') | null;
  clock?: number | null;
  public?: boolean;
  counted?: boolean | null;
  pace?: 'normal' | 'instant';
  help?: boolean;
}
export interface Moves {
  /**
   * @minItems 1
   * @maxItems 32
   */
  moves: string[];
  ticket: string | null;
}
export interface Hint {
  ticket: string;
  moves: string[];
  why: Why | null;
}
export interface Review {
  done: number;
  total: number;
  failed: number;
  decisions: Decision[];
}
export interface Condition {
  version: string;
  backups: 'daily' | 'off' | 'database';
  last_backup: number | null;
  backup_failed: boolean;
  salon_bytes: number | null;
  free_bytes: number | null;
  disk_low: boolean;
}
/**
 * The usta's answer to a position from a real table.
 */
export interface PositionAnswer {
  view: {
    [k: string]: unknown;
  };
  moves: string[];
  why: Why | null;
}
/**
 * Of one player's moves in a match file.
 */
export interface FileReview {
  players: string[];
  done: number;
  total: number;
  decisions: number;
  mistakes: Mistake[];
}
export interface Mistake {
  number: number;
  deal: number;
  seat: number;
  played: string[];
  cost: number;
  usta: string[];
  why: Why | null;
  view: {
    [k: string]: unknown;
  };
}
/**
 * What is wanted of a table among strangers. A `clock`, `pace` or `help` that is left out is left open.
 */
export interface Seek {
  game: string;
  seats?: number | null;
  options?: {
    [k: string]: unknown;
  } | null;
  bots?: 'cirak' | 'kalfa' | 'usta';
  partner_bot?: ('cirak' | 'kalfa' | 'usta') | null;
  clock?: number | null;
  public?: boolean;
  counted?: boolean | null;
  pace?: 'normal' | 'instant';
  help?: boolean;
  any_rules?: boolean;
}
/**
 * What a page says of itself on the person's socket, whenever that changes.
 */
export interface Whereabouts {
  table?: string | null;
  people?: boolean;
  visible?: boolean;
}
export interface PeopleNews {
  type: 'people';
  count: number;
  here: Acquaintance[];
  partners: Acquaintance[];
}
export interface Acquaintance {
  id: string;
  nickname: string;
  here: boolean;
}
export interface TablesNews {
  type: 'tables';
  tables: OwnTable[];
  invitations: TableInvitation[];
  lost: LostChair[];
}
/**
 * A table at which the person has a chair.
 */
export interface OwnTable {
  table: Listing;
  match: number;
  over: boolean;
  ticket: string | null;
  clock: ClockInfo | null;
}
export interface TableInvitation {
  table: Listing;
  inviter: string;
}
/**
 * One that the person has lost against their will, within a day.
 */
export interface LostChair {
  code: string;
  game: string;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  reason: 'left' | 'put_off' | 'removed' | 'absent' | 'not_agreed' | 'playing_elsewhere';
  lost_at: number;
}
/**
 * Someone has said no to the person's invitation.
 */
export interface DeclineNews {
  type: 'declined';
  code: string;
  nickname: string;
}
export interface Availability {
  hidden: boolean;
  push_key: string;
}
export interface SavedRules {
  name: string;
  setup: {
    [k: string]: unknown;
  };
}
export interface EventInfo {
  code: string;
  step: number;
  name: string;
  organiser: string | null;
  closes_at: number | null;
  commitment: string | null;
  rules: EventRules;
  checking_in: boolean;
  started: boolean;
  takes_entries: boolean;
  can_draw: boolean;
  over: boolean;
  cancelled: boolean;
  champions: number[];
  entries: EntryInfo[];
  rounds: PairingInfo[][];
  standings: StandingInfo[];
  table: string | null;
  entry: number | null;
  invitation: string | null;
  withdrawn: boolean;
  eliminated: boolean;
  deals: OwnDeal[] | null;
  organises: boolean;
}
export interface EventRules {
  format: 'knockout' | 'swiss' | 'league' | 'duplicate';
  game: string;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  bots: 'cirak' | 'kalfa' | 'usta';
  pace: 'normal' | 'instant';
  help: boolean;
  clock: number | null;
  counts: boolean;
  sides: number;
  side_size: number;
  lowest_wins: boolean;
  online: boolean;
  rounds: number | null;
  best_of: number;
  third_place: boolean;
  groups: number;
  qualifiers: number;
  short_tables: 'bots' | 'byes';
  wait: number;
  own_times: boolean;
  teams: boolean;
  deadline: number | null;
  tie_breaks: ('buchholz' | 'sonneborn_berger' | 'head_to_head' | 'score_difference')[];
}
export interface EntryInfo {
  id: number;
  names: string[];
  people: (string | null)[];
  checked_in: boolean;
  withdrawn: boolean;
  group: number;
}
export interface PairingInfo {
  id: number;
  entries: number[];
  scores: number[] | null;
  places: number[] | null;
  absent: number[];
  decision: ('played' | 'typed' | 'walkover' | 'forfeit' | 'bye' | 'lot') | null;
  stage: 'points' | 'knockout' | 'final' | 'third';
  slot: number;
  real: boolean;
  table: string | null;
  waiting: boolean;
  matches: MatchInfo[];
  sheet: string | null;
  sheets: string[];
  time: number | null;
  accepted: number[];
}
export interface MatchInfo {
  table: string;
  entries: number[];
  scores: number[];
}
export interface StandingInfo {
  entry: number;
  place: number;
  group_place: number;
  points: number;
  played: number;
  won: number;
  tie_breaks: number[];
}
/**
 * Leads are over the average rival at the table, turned so that more is better.
 */
export interface OwnDeal {
  lead: number;
  usta: number | null;
}
export interface EventBoard {
  organisers: 'members' | 'host';
  own: EventListing[];
  public: EventListing[];
  honours: EventListing[];
}
export interface EventListing {
  code: string | null;
  name: string;
  game: string;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  format: 'knockout' | 'swiss' | 'league' | 'duplicate';
  entries: number;
  started: boolean;
  finished_at: number | null;
  podium: Laureate[];
}
export interface Laureate {
  place: number;
  names: string[];
  people: (string | null)[];
}
export interface EventInvitation {
  invitation: string | null;
}
/**
 * What a result would change.
 */
export interface Preview {
  places: Move[];
  voided: PairingInfo[];
  drawn: PairingInfo[];
  over: boolean;
}
export interface Move {
  entry: number;
  before: number;
  after: number;
}
export interface LogLine {
  step: number;
  date: number;
  by: string | null;
  kind:
    | 'opened'
    | 'entered'
    | 'joined'
    | 'check_in'
    | 'checked_in'
    | 'withdrew'
    | 'lapsed'
    | 'returned'
    | 'substituted'
    | 'drawn'
    | 'redrawn'
    | 'result'
    | 'corrected'
    | 'voided'
    | 'real'
    | 'online'
    | 'proposed'
    | 'agreed'
    | 'deadline'
    | 'finished'
    | 'cancelled';
  names: string[];
  round: number | null;
  scores: number[] | null;
  before: number[] | null;
  decision: ('played' | 'typed' | 'walkover' | 'forfeit' | 'bye' | 'lot') | null;
  time: number | null;
}
export interface DealComparison {
  deals: number;
  holdings: Holding[];
  usta_is_playing: boolean;
}
/**
 * How one entry did with one side's cards.
 */
export interface Holding {
  entry: number | null;
  side: number;
  table: string | null;
  cells: Item[][];
  lead: number;
  percent: number | null;
}
export interface DailyBoard {
  day: string;
  closes_at: number;
  streak: number;
  today: DailyDeal[];
  yesterday: DailyDeal[];
}
/**
 * One game's Günün eli, and what it is to the caller.
 */
export interface DailyDeal {
  code: string;
  game: string;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  entries: number;
  over: boolean;
  table: string | null;
  deals: OwnDeal[] | null;
  standing: StandingInfo | null;
  champions: string[];
}
export interface YazbozInfo {
  code: string;
  version: number;
  game: string | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  bearing: string[];
  lowest_wins: boolean;
  names: string[];
  form: Question[];
  deals: WrittenDeal[];
  sheet: Sheet;
  fault: string | null;
  winners: number[] | null;
  remarks: Remark[];
  expected: {
    [k: string]: boolean | number | string;
  };
  ruled_out: {
    [k: string]: (boolean | number | string)[];
  };
  event: YazbozEvent | null;
  key: string | null;
}
/**
 * One field of the form in which a deal is entered.
 */
export interface Question {
  key: string;
  kind: 'number' | 'choice' | 'flag' | 'seat' | 'side';
  values: (boolean | number | string)[];
  low: number;
  high: number;
  default: boolean | number | string | null;
  total: number | null;
  whose: number[];
  when: {
    [k: string]: (boolean | number | string)[];
  };
  unless: {
    [k: string]: (boolean | number | string)[];
  };
}
export interface WrittenDeal {
  ticket: string;
  answers: {
    [k: string]: boolean | number | string;
  };
  corrected: boolean;
}
/**
 * Something that a scorer keeps in mind beside the totals, named `code`.
 */
export interface Remark {
  code: string;
  counts: number[];
}
export interface YazbozEvent {
  code: string;
  name: string;
  follows: boolean;
  organises: boolean;
}
export interface YazbozOutline {
  sides: number[][];
  plain: boolean;
  bearing: string[];
}
export interface OpenedYazboz {
  code: string;
  key: string;
}
export interface OkeyView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  phase: 'deal' | 'draw' | 'discard' | 'scored' | 'void';
  dealt: number;
  starter: number;
  sides: number[][];
  indicator: string | null;
  hand: string[];
  hand_sizes: number[];
  stock: number;
  discards: Discard[];
  takes: string[][];
  known: string[][];
  finisher: number | null;
  shown_by: number | null;
  takes_in_a_row: number;
  colour_factor: number;
  winning_rack: string[][];
  counted_racks: CountedRack[];
}
export interface Discard {
  seat: number;
  piece: string;
}
/**
 * A rack as `cezali` counts it.
 */
export interface CountedRack {
  seat: number;
  melds: string[][];
  loose: string[];
  in_pairs: boolean;
  count: number;
}
export interface Part47 {
  [k: string]: unknown;
}
export interface YuzbirView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  phase: 'deal' | 'draw' | 'discard' | 'scored' | 'void';
  dealt: number;
  starter: number;
  sides: number[][];
  indicator: string | null;
  hand: string[];
  hand_sizes: number[];
  stock: number;
  discards: Discard[];
  takes: string[][];
  known: string[][];
  finisher: number | null;
  melds: Meld[];
  opened: (Opening | null)[];
  thresholds: {
    [k: string]: number;
  };
  debt: string | null;
  before_take: BeforeTake | null;
  just_opened: boolean;
  layable: number;
  playable: string[];
  hands: string[][];
  charges: Charge[];
  fines: number[];
  fines_before_take: number[];
}
export interface Meld {
  owner: number;
  kind: 'run' | 'group' | 'pair';
  words: string[];
  wilds: {
    [k: string]: number;
  };
}
export interface Opening {
  way: 'melds' | 'pairs';
  size: number;
}
/**
 * What an `undo` brings back.
 */
export interface BeforeTake {
  taken: Discard[];
  melds: Meld[];
  known: string[];
}
/**
 * A fine, or the bonus.
 */
export interface Charge {
  seat: number;
  code: string;
  points: number;
}
export interface Part49 {
  [k: string]: unknown;
}
export interface LayingView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  phase: 'deal' | 'draw' | 'discard' | 'scored' | 'void';
  dealt: number;
  starter: number;
  sides: number[][];
  indicator: string | null;
  hand: string[];
  hand_sizes: number[];
  stock: number;
  discards: Discard[];
  takes: string[][];
  known: string[][];
  finisher: number | null;
  melds: Meld[];
  opened: (Opening | null)[];
  thresholds: {
    [k: string]: number;
  };
  debt: string | null;
  before_take: BeforeTake | null;
  just_opened: boolean;
  layable: number;
  playable: string[];
  hands: string[][];
}
export interface Part51 {
  [k: string]: unknown;
}
export interface AnastraView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  phase: 'deal' | 'draw' | 'discard' | 'scored' | 'void';
  dealt: number;
  starter: number;
  sides: number[][];
  indicator: string | null;
  hand: string[];
  hand_sizes: number[];
  stock: number;
  discards: Discard[];
  takes: string[][];
  known: string[][];
  finisher: number | null;
  melds: Meld[];
  opened: (Opening | null)[];
  thresholds: {
    [k: string]: number;
  };
  debt: string | null;
  before_take: BeforeTake | null;
  just_opened: boolean;
  layable: number;
  playable: string[];
  hands: string[][];
  won: string[][];
  laid: number[];
  won_before_take: string[][];
  laid_before_take: number[];
}
export interface Part53 {
  [k: string]: unknown;
}
export interface KozMacaView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  dealer: number;
  trump: string | null;
  hand: string[];
  hand_sizes: number[];
  trick: Trick | null;
  tricks: Trick[];
  taken: number[];
  phase: 'deal' | 'bid' | 'play' | 'scored';
  bids: (number | null)[];
  sunk: boolean[];
}
export interface Trick {
  leader: number;
  cards: string[];
  winner: number;
}
export interface Part55 {
  [k: string]: unknown;
}
export interface IhaleliView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  dealer: number;
  trump: string | null;
  hand: string[];
  hand_sizes: number[];
  trick: Trick | null;
  tricks: Trick[];
  taken: number[];
  calls: AuctionCall[];
  bidder: number | null;
  contract: number;
  phase: 'deal' | 'bid' | 'trump' | 'bury' | 'play' | 'scored';
  sunk: boolean[];
  open_seat: number | null;
  open_hand: string[];
  bidder_hand: string[];
  kitty: string[];
  buried: string[];
  to_bury: number;
}
export interface AuctionCall {
  seat: number;
  bid: number | null;
}
export interface Part57 {
  [k: string]: unknown;
}
export interface EsliKozMacaView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  dealer: number;
  trump: string | null;
  hand: string[];
  hand_sizes: number[];
  trick: Trick | null;
  tricks: Trick[];
  taken: number[];
  phase: 'deal' | 'bid' | 'play' | 'scored';
  looked: boolean[];
  bids: (number | null)[];
  blind: boolean[];
  bags: number[];
  sunk: boolean[];
}
export interface Part59 {
  [k: string]: unknown;
}
export interface KingView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  dealer: number;
  trump: string | null;
  hand: string[];
  hand_sizes: number[];
  trick: Trick | null;
  tricks: Trick[];
  taken: number[];
  phase: 'deal' | 'choose' | 'play' | 'scored';
  chooser: number;
  contract: string | null;
  chosen: string[][];
  penalties_left: number[];
  trumps_left: number[];
  times_left: {
    [k: string]: number;
  };
  penalty_cards: string[][];
  points: number[];
  king: number | null;
}
export interface Part61 {
  [k: string]: unknown;
}
export interface MacaKiziView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  dealer: number;
  trump: string | null;
  hand: string[];
  hand_sizes: number[];
  trick: Trick | null;
  tricks: Trick[];
  taken: number[];
  phase: 'deal' | 'pass' | 'play' | 'scored';
  pass_to: number;
  to_pass: number[];
  passed: string[];
  received: string[];
  penalty_cards: string[][];
  points: number[];
}
export interface Part63 {
  [k: string]: unknown;
}
export interface UcBesSekizView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  dealer: number;
  trump: string | null;
  hand: string[];
  hand_sizes: number[];
  trick: Trick | null;
  tricks: Trick[];
  taken: number[];
  phase: 'deal' | 'give' | 'return' | 'trump' | 'bury' | 'play' | 'scored';
  targets: number[];
  trades: CardTrade[];
  traded: number;
  kitty: string[];
  buried: string[];
  to_bury: number;
  sunk: boolean[];
}
export interface CardTrade {
  giver: number;
  taker: number;
  given: string | null;
  returned: string | null;
}
export interface Part65 {
  [k: string]: unknown;
}
export interface PinikView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  dealer: number;
  trump: string | null;
  hand: string[];
  hand_sizes: number[];
  trick: Trick | null;
  tricks: Trick[];
  taken: number[];
  calls: AuctionCall[];
  bidder: number | null;
  contract: number;
  phase: 'deal' | 'bid' | 'trump' | 'play' | 'scored';
  melds: PinikMeld[][];
  shown: string[][];
  results: number[];
  sunk: boolean;
}
export interface PinikMeld {
  code: string;
  cards: string[];
  copies: number;
  points: number;
}
export interface AltmisaltiView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  dealer: number;
  trump: string | null;
  hand: string[];
  hand_sizes: number[];
  trick: Trick | null;
  tricks: Trick[];
  taken: number[];
  phase: 'deal' | 'play' | 'answer' | 'scored';
  stock: number;
  turn_up: string | null;
  draw_due: boolean;
  closer: number | null;
  strict_from: number | null;
  calls: SixtySixCall[];
  marriages: number[];
  shown: string[][];
  counts: number[];
}
/**
 * A move other than a card or a draw.
 */
export interface SixtySixCall {
  seat: number;
  move: string;
  trick: number;
}
export interface Part69 {
  [k: string]: unknown;
}
export interface PistiView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  phase: 'deal' | 'play' | 'scored';
  dealer: number;
  sides: number[][];
  hand: string[];
  hand_sizes: number[];
  stock: number;
  pile: string[];
  face_down: number;
  turned_up: string[];
  closed_cards: string[];
  plays: Play[];
  last_capturer: number | null;
  captured: number[];
  points: number[];
}
export interface Play {
  seat: number;
  card: string | null;
  captured: number;
  pisti: number;
  claim?: Claim;
}
/**
 * A pişti that is claimed with a card face down.
 */
export interface Claim {
  on: string;
  stake: number;
  outcome: 'waiting' | 'believed' | 'proven' | 'caught';
}
export interface Part71 {
  [k: string]: unknown;
}
export interface DostKazigiView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  phase: 'deal' | 'play' | 'scored';
  dealer: number;
  hand: string[];
  hand_sizes: number[];
  stock: number;
  opened: string[];
  open_cards: string[];
  discards: string[];
  piles: string[][];
  on_top: number[];
  penalties: number[];
  heavy: {
    [k: string]: number;
  };
  plays: KazikPlay[];
  places: number[];
}
export interface KazikPlay {
  seat: number;
  card: string;
  victim: number | null;
  loaded: string[];
}
export interface Part73 {
  [k: string]: unknown;
}
export interface PisYediliView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  phase: 'deal' | 'play' | 'shuffle' | 'scored';
  dealer: number;
  hand: string[];
  hand_sizes: number[];
  stock: number;
  discards: string[];
  suit: string;
  direction: number;
  penalty: number;
  drawn: string | null;
  reshuffles: number;
  passes: number;
  silent: number[];
  events: YediliEvent[];
  shown: string[][];
}
export interface YediliEvent {
  seat: number;
  verb: 'play' | 'draw' | 'pass' | 'shuffle';
  card: string | null;
  suit: string;
  count: number;
  penalty: number;
  tek?: 'called' | 'silent';
}
export interface Part75 {
  [k: string]: unknown;
}
export interface BlofView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  phase: 'deal' | 'start' | 'play' | 'scored';
  dealer: number;
  hand: string[];
  put: string[];
  hand_sizes: number[];
  most: number;
  ranks: string[];
  pile: BlofPile | null;
  pile_size: number;
  finished: BlofPile[];
}
export interface BlofPile {
  rank: string;
  turns: BlofTurn[];
  end: ('passed' | 'accepted' | 'true' | 'false') | null;
  shown: string[];
  taker: number | null;
  taken: string[];
}
export interface BlofTurn {
  seat: number;
  count: number;
  cards: string[];
}
export interface Part77 {
  [k: string]: unknown;
}
export interface OtuzbirView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  phase: 'deal' | 'play' | 'scored';
  dealer: number;
  playing: number[];
  hand: string[];
  value: number;
  counting: string[];
  hand_sizes: number[];
  stock: number;
  discards: string[];
  lives: number[];
  full_lives: number;
  pot: number;
  knocker: number | null;
  closed: ('knock' | 'thirty_one' | 'stock' | 'takes') | null;
  last_turns: number[];
  takes: number;
  events: OtuzbirEvent[];
  shown: string[][];
  values: number[];
}
export interface OtuzbirEvent {
  seat: number;
  verb: 'draw' | 'take' | 'discard' | 'knock' | 'pass';
  card: string | null;
}
export interface Part79 {
  [k: string]: unknown;
}
export interface TavlaView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  phase: 'opening' | 'cube' | 'doubled' | 'roll' | 'move' | 'answer' | 'scored';
  board: number[][];
  pips: number[];
  race: boolean;
  opening: number[];
  roller: number | null;
  cube: Cube | null;
  rolls: number;
  roll: Roll | null;
  previous: Roll | null;
  dice: number[];
  due: number;
  hitters: number[] | null;
  offer: string | null;
  resumes: ('opening' | 'cube' | 'doubled' | 'roll' | 'move' | 'answer' | 'scored') | null;
  declined: boolean;
}
export interface Cube {
  value: number;
  owner: number | null;
  crawford: boolean;
}
export interface Roll {
  seat: number;
  dice: number[];
  steps: Moved[];
}
export interface Moved {
  start: number;
  end: number;
  die: number;
  hit: boolean;
}
/**
 * A step of the staging tree, which is a list of nodes, root first, each a list of branches.
 */
export interface Branch {
  start: number;
  end: number;
  die: number;
  hit: boolean;
  move: string;
  node: number;
}
export interface DominoView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  phase: 'deal' | 'play' | 'scored';
  sides: number[][];
  hand: string[];
  hand_sizes: number[];
  pool: number;
  opener: number | null;
  opening: string | null;
  first: string | null;
  arms: string[][];
  ends: number[];
  events: DominoEvent[];
  shown: string[][];
  counts: number[];
}
export interface DominoEvent {
  seat: number;
  verb: 'play' | 'draw' | 'pass';
  tile: string | null;
  ends: number[];
}
export interface Part83 {
  [k: string]: unknown;
}
export interface DokuzTasView {
  game: string;
  seat: number | null;
  seats: number;
  options: {
    [k: string]: boolean | number | string;
  };
  deals: number;
  turn: number[];
  legal: string[];
  concessions: string[];
  scores: number[];
  lowest_wins: boolean;
  over: boolean;
  winners: number[];
  starter: number | null;
  stones: (string | null)[][];
  to_place: number[];
  flying: boolean[];
  taking: boolean;
  last: DokuzTasTurn | null;
  quiet: number;
  quiet_moves: string[];
  repeats: {
    [k: string]: number;
  };
  drawing: string[];
  ending: ('too_few' | 'shut_in' | 'repetition' | 'quiet') | null;
}
export interface DokuzTasTurn {
  seat: number;
  start: string | null;
  end: string;
  mills: string[][];
  taken: string | null;
}
export interface Part85 {
  [k: string]: unknown;
}
