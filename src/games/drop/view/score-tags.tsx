import { createMemo, createSignal, For, untrack, type JSX } from 'solid-js';
import { ticksIn } from '../../../core/ticks';
import { BUCKET_TOP, bucketCentre } from '../rules/board';
import type { Scored } from '../rules/pucks';
import type { DropMatch } from './drop-match';
import { showChange } from './points';
import { lookOf } from './puck-looks';

const SHOWN_TICKS = ticksIn(1200);
/** Metres. */
const ROW_HEIGHT = 0.78;

interface Tag extends Scored {
  /** Stacks the tags of one bucket. */
  readonly row: number;
  readonly until: number;
}

/** What each landing or knock did to a score, over its bucket and in its owner's colours. */
export function ScoreTags(props: { drop: DropMatch }): JSX.Element {
  const { loop } = untrack(() => props.drop);
  const [tags, setTags] = createSignal<readonly Tag[]>([]);
  loop.onEvent((event, { tick }) => {
    if (event.kind !== 'landed' && event.kind !== 'knocked') return;
    setTags((before) => {
      const others = before.filter(({ until }) => tick < until);
      let row = 0;
      while (others.some((tag) => tag.bucket === event.bucket && tag.row === row)) row++;
      return [...others, { ...event, row, until: tick + SHOWN_TICKS }];
    });
  });
  const gone = createMemo(() => tags().filter(({ until }) => until <= loop.state().tick).length);

  return (
    <For each={tags().slice(gone())}>
      {({ bucket, row, owner, change }) => (
        <span
          class="drop-points"
          dir="ltr"
          style={{
            '--x': bucketCentre(bucket),
            '--y': BUCKET_TOP - 0.1 - row * ROW_HEIGHT,
            // One above another stays put, or it would rise through it.
            '--rise': row === 0 ? '100%' : '0',
            color: lookOf(owner).ink,
            background: lookOf(owner).face,
            'border-color': lookOf(owner).outline,
          }}
        >
          {showChange(change)}
        </span>
      )}
    </For>
  );
}
