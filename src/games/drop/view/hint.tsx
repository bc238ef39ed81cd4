import { createMemo, createSignal, Show, untrack, type JSX } from 'solid-js';
import { Icon } from '../../../ui/icon';
import { shovable } from '../rules/state';
import { isInHand, type Table } from './table';

/** For a first game: a hand drags along the top, and later flicks, until the child has done so. */
export function Hint(props: { table: Table }): JSX.Element {
  const table = untrack(() => props.table);
  const [done, setDone] = createSignal<readonly string[]>([]);
  table.loop.onEvent(({ kind }, { turn }) => {
    if (kind === 'released' || kind === 'shoved')
      setDone((was) => [...was, `${turn.side} ${kind}`]);
  });

  const gesture = createMemo(() => {
    const state = table.loop.state();
    const { side, held } = state.turn;
    if (!table.contenders[side]?.isNew || !isInHand(table)) return null;
    if (held > 0) return done().includes(`${side} released`) ? null : 'drag';
    return shovable(state) && !done().includes(`${side} shoved`) ? 'flick' : null;
  });

  return (
    <Show when={gesture()}>
      <span class="drop-hint" data-gesture={gesture()}>
        <Icon name="hand" />
      </span>
    </Show>
  );
}
