import { createComputed, createMemo, createSignal, on, untrack, type JSX } from 'solid-js';
import countryside from '../../../ui/scenery/countryside.svg';
import { Board } from './board';
import { Hand } from './hand';
import { soundOf } from './puck-sounds';
import { Scores } from './scores';
import './stage.css';
import { nameOf, type Table } from './table';
import { newsOf, promptFor } from './words';

interface StageProps {
  readonly table: Table;
  /** On the plaque at the top of the board. */
  readonly caption: string;
  /** The questions, if there are any. */
  readonly children?: JSX.Element;
}

/** The board in its countryside, with the scores, the status line and the hand. */
export function Stage(props: StageProps): JSX.Element {
  const table = untrack(() => props.table);
  const { loop, sounds } = table;
  const turn = createMemo(() => loop.state().turn);
  const [news, setNews] = createSignal<string | null>(null);

  loop.onEvent((event) => {
    const sound = soundOf(event);
    if (sound) sounds.play(sound);
    setNews((was) => newsOf(event, (owner) => nameOf(table, owner)) ?? was);
  });
  // News stands until the next puck is released or the next turn begins.
  const heldSince = createMemo(() => turn().heldSince);
  createComputed(on(heldSince, () => setNews(null)));
  const status = (): string => news() ?? promptFor(turn(), nameOf(table, turn().side));

  return (
    <div class="drop-stage" data-phase={turn().phase}>
      <img class="drop-countryside" src={countryside} alt="" draggable={false} />
      <Scores table={table} />
      <p class="drop-status" role="status">
        {status()}
      </p>
      <Board table={table} caption={props.caption} />
      {props.children}
      <Hand table={table} />
    </div>
  );
}
