import type { JSX } from 'solid-js';
import type { Look } from '../adventure/look';
import type { Player } from '../answering/answering';
import type { MatchState } from '../core/rules';
import type { Game } from '../lessons/game';
import type { FactId } from '../maths/fact';
import type { Knowing } from '../maths/help';
import type { Answer } from '../maths/question';
import type { Rival, Strength } from '../maths/rivals';
import type { Strand } from '../maths/skills/skill';
import type { Sounds } from '../platform/audio/sounds';
import type { MatchPlan, Outcome } from '../record/match-plan';

/** What a person brings from earlier matches. */
export interface Past extends Knowing {
  /** Whether they missed a fact, and have not had it right on a later day. */
  wasMissed(fact: FactId): boolean;
  /** In a Sprint: their best on these sums. */
  readonly bestSprint?: number;
}

/** Whoever plays one side of a match. */
export interface Contender {
  readonly player: Player;
  readonly name: string;
  /** A Guest who is the only person, and is spoken to instead of named. */
  readonly isYou: boolean;
  /** The address of a square picture. */
  readonly portrait: string;
  /** A person's character, and a rival who is a place's keeper. Either is drawn in place of `portrait`. */
  readonly look?: Look;
  readonly keeper?: Strand;
  /** A person who has not finished this game before, and gets its hints. */
  readonly isNew: boolean;
  /** Whether their questions are read aloud. Unless they have chosen, only first numbers are. */
  readonly readAloud?: boolean | null;
  readonly past?: Past;
  /** Null for a person. */
  readonly rival: { readonly id: Rival; readonly strength: Strength } | null;
}

/** Everything that the app hands a game for one match. It does not change while that lasts. */
export interface MatchHost {
  readonly game: Game;
  readonly plan: MatchPlan;
  /** One for each of the plan's seats. */
  readonly contenders: readonly Contender[];
  readonly sounds: Sounds;
  /** Leaving would end the match for good, so Back asks first. */
  readonly asksBeforeLeaving: boolean;
  /** The match was taken back to where its players walked away, and waits for them. */
  readonly wasDeserted: boolean;
  /** Records a person's answer, with the next `keep` or `ended`. */
  answered(side: number, answer: Answer): void;
  /** A state from which the match can go on. */
  keep(state: MatchState): void;
  ended(outcome: Outcome): void;
  /** Nobody came back: whatever happened since the last `keep` is void. */
  deserted(): void;
  /** Whenever the match starts or stops running. */
  running(running: boolean): void;
  leave(): void;
  restart(): void;
  /** On a shared device: leaves the match for its players, and asks who holds the device now. */
  readonly handOver?: () => void;
  /** What the app adds to the result screen, such as the bonus drop. */
  resultExtras?(): JSX.Element;
  /** What the match earned, for the top of the result. */
  resultGains?(answersOf: (side: number) => readonly Answer[]): JSX.Element;
  /** In the Adventure, the way on from the result. */
  goOn?(): void;
}
