import { createMemo, createSignal, Show, untrack, type JSX } from 'solid-js';
import { UNASKED, type Answering } from '../../answering/answering';
import type { Key } from '../../answering/entry';
import { isSpiking } from '../../answering/live';
import { secondsUntil, ticksIn } from '../../core/ticks';
import { HelpInTurn } from '../help/help-in-turn';
import { isAnsweringEvent, type AnyMatch } from '../match';
import { announcement, reading, readingOfMiss } from './announcement';
import { hintedKey } from './hint';
import { lineOf } from './line';
import { Panel, type PanelProps } from './panel';
import { isReadAloud, ReadAloud } from './read-aloud';

const LIT_TICKS = ticksIn(130);

export interface MatchPanelProps extends Pick<PanelProps, 'side' | 'shape' | 'badge' | 'children'> {
  readonly match: AnyMatch;
  /** Shows nothing of right and wrong, as in the Tables Check. */
  readonly secret?: boolean;
  /** A missed question closes only with its answer in place, as in Practice. */
  readonly mends?: boolean;
}

function differInEntryAlone(a: Answering, b: Answering): boolean {
  const parts = ['open', 'question', 'again', 'answers', 'abandoned'] as const;
  return parts.every((part) => a[part] === b[part]);
}

/** One side's panel in a live match. Its memos keep the ticks from reaching the panel. */
export function MatchPanel(props: MatchPanelProps): JSX.Element {
  const contender = createMemo(() => props.match.host.contenders[props.side]);
  const who = createMemo(() => {
    const { name = '', portrait = '', look, keeper, rival } = contender() ?? {};
    return { name, portrait, look, keeper, isRival: Boolean(rival) };
  });
  const side = createMemo(() => props.match.answering(props.side) ?? UNASKED);
  /** The same, but for the entry: a key need not put the question into words again. */
  const asked = createMemo(side, undefined, { equals: differInEntryAlone });
  const tick = (): number => props.match.state().tick;
  const active = createMemo(() => side().open && !props.match.paused());
  const spiking = createMemo(() => isSpiking(side()));
  const question = createMemo(() => side().question);
  const last = createMemo(() => (props.secret ? undefined : side().answers.at(-1)));
  const verdict = createMemo(() => {
    const answer =
      side().open || side().abandoned || !question() || props.match.paused() ? undefined : last();
    return answer && (answer.right || props.mends ? 'right' : 'wrong');
  });
  const isMended = (): boolean => verdict() === 'right' && last()?.right === false;
  // A missed question that is open again, to be copied, has not been asked anew.
  const [movedOn, setMovedOn] = createSignal(untrack(side).open);
  const line = createMemo(() => lineOf(side(), props.secret === true, movedOn()), undefined, {
    equals: (a, b) => a?.text === b?.text,
  });
  const missed = createMemo(() =>
    !movedOn() && question() && last()?.right === false && !isMended() ? last() : undefined,
  );
  // Between questions the keypad keeps the keys of this side's kind of question.
  const usual = createMemo(
    () => question() ?? side().answers.at(-1)?.question ?? contender()?.player.source([]),
  );
  const readsAloud = createMemo(() => isReadAloud(contender()?.readAloud, usual()));
  const toRead = createMemo(() => {
    const miss = props.match.paused() ? undefined : missed();
    // The text of a picture to choose is no help to the ear.
    if (miss && !(miss.question.kind === 'choice' && miss.question.figures))
      return readingOfMiss(miss);
    return active() ? reading(asked()) : '';
  });
  const sharesVoice = (): boolean => {
    const { plan, contenders } = props.match.host;
    return plan.play === 'live' && contenders.filter(({ rival }) => !rival).length > 1;
  };
  // Practice has a Show me of its own, and a timer would run on behind this one.
  const offersHelp = (): boolean => {
    const { plan, game } = props.match.host;
    const waits = plan.play === 'turns' && contender()?.player.timer === null;
    return plan.leg !== undefined && waits && !game.drills && !who().isRival;
  };
  const seconds = createMemo(() => {
    const { timeUpAt } = side();
    return timeUpAt === null ? undefined : secondsUntil(timeUpAt, tick());
  });

  const [pressed, setPressed] = createSignal<{ key: Key; tick: number }>();
  const lit = createMemo(() => {
    const press = pressed();
    return press && tick() < press.tick + LIT_TICKS && !props.match.over() ? press.key : undefined;
  });
  // eslint-disable-next-line solid/reactivity -- a panel belongs to one match for its whole life
  props.match.onEvent((event, state) => {
    if (!isAnsweringEvent(event) || event.side !== props.side) return;
    if (event.kind === 'pressed') setPressed({ key: event.key, tick: state.tick });
    if (event.kind === 'asked' || event.kind === 'answered') setMovedOn(event.kind === 'asked');
  });

  // Only answers given while the panel is up get an effect.
  const answersBefore = untrack(side).answers.length;
  const fresh = createMemo(() => (side().answers.length > answersBefore ? last() : undefined));
  const hinted = createMemo(() => (contender()?.isNew ? hintedKey(side()) : undefined));
  const announced = (): string =>
    props.match.paused() || isMended() ? '' : announcement(asked(), props.secret === true);

  return (
    <Panel
      side={props.side}
      who={who()}
      shape={props.shape}
      question={question()}
      concealed={props.match.paused()}
      entry={side().entry}
      verdict={verdict()}
      active={active()}
      seconds={seconds()}
      usual={usual()}
      correction={line()?.text}
      correctionKind={line()?.kind}
      missed={missed()?.entry}
      lit={lit()}
      hinted={hinted()}
      answered={fresh()}
      spiking={spiking()}
      tick={tick()}
      announcement={announced()}
      badge={
        <>
          {props.badge}
          <Show when={offersHelp()}>
            <HelpInTurn match={props.match} side={props.side} />
          </Show>
          <Show when={readsAloud() && props.shape !== 'strip'}>
            <ReadAloud text={toRead()} onlyWhenAsked={sharesVoice()} />
          </Show>
        </>
      }
      onPress={(key) => props.match.press(props.side, key)}
    >
      {props.children}
    </Panel>
  );
}
