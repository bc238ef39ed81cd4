export const CLASSIC_LEVELS = ['ghostly', 'pumpkin', 'witch', 'demon', 'blitz'] as const;
export const SINGLE_STEP_LEVELS = ['add10', 'add20', 'add100', 'tables'] as const;
/** `mine` mixes the others for one pupil; `set` is a teacher's own questions. */
export const LEVELS = [...CLASSIC_LEVELS, ...SINGLE_STEP_LEVELS, 'mine', 'set'] as const;
export const TABLE_OPERATIONS = ['mul', 'div'] as const;
export const TOP_TABLE = 12;

export type ClassicLevel = (typeof CLASSIC_LEVELS)[number];
export type SingleStepLevel = (typeof SINGLE_STEP_LEVELS)[number];
export type Level = (typeof LEVELS)[number];
export type TableOperation = (typeof TABLE_OPERATIONS)[number];
/** Where one question comes from. */
export type QuestionTopic = Exclude<Level, 'mine'>;

/** What one side is asked. Fields that do not concern its level are ignored. */
export interface Topic {
  readonly level: Level;
  readonly tables: readonly number[];
  readonly ops: readonly TableOperation[];
  /** `tables` goes up to × 10 instead of × 12, which keeps tables 1–10 within 100. */
  readonly upToTen: boolean;
  /** Single-step sums hide a number other than the result. */
  readonly missing: boolean;
  readonly negatives: boolean;
  /** The name of a teacher's set. */
  readonly set: string;
}

export const CLASSIC_RANGES: Readonly<Record<ClassicLevel, readonly [number, number]>> = {
  ghostly: [1, 10],
  pumpkin: [5, 15],
  witch: [10, 20],
  demon: [15, 25],
  blitz: [1, 25],
};

export const DEFAULT_TOPIC: Topic = {
  level: 'ghostly',
  tables: [2, 5, 10],
  ops: ['mul'],
  upToTen: false,
  missing: false,
  negatives: true,
  set: '',
};

export function isClassic(level: Level): level is ClassicLevel {
  return level in CLASSIC_RANGES;
}
