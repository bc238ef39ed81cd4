import { createMemo, type JSX } from 'solid-js';
import { isComplete } from '../../answering/entry';
import { unfenced } from '../../language/marks';
import { showMaths } from '../../language/notation';
import { Maths, Stacked } from '../../ui/maths';

/** `3/`, `1 `, `1 1` and `1 1/`. */
const OPEN_FRACTION = /^(−?)(?=.*[ /])(?:(\d+) )?(\d*)(\/?)$/;

const PLAIN_NUMBER = /^−?[\d.]*$/;
/** A longer entry shrinks. Up to here a key restyles nothing. */
const FULL_SIZE_LETTERS = 8;

/** What has been typed. An unfinished fraction shows a box for each part that is still to come. */
export function EntryView(props: { entry: string }): JSX.Element {
  const isPlain = (): boolean => PLAIN_NUMBER.test(props.entry);
  const drawn = createMemo(() => {
    // Bare text, so that a key builds no elements before its digit is painted.
    if (isPlain()) return unfenced(showMaths(props.entry));
    const open = isComplete(props.entry) ? null : OPEN_FRACTION.exec(props.entry);
    if (!open) return <Maths text={showMaths(props.entry)} />;
    const [, sign, whole, top = '', bar] = open;
    return [
      sign,
      <Stacked whole={whole && showMaths(whole)} top={showMaths(top)} bar={bar !== ''} bottom="" />,
    ];
  });
  return (
    <span
      class="entry"
      classList={{ 'in-order': isPlain() }}
      style={{ '--excess': Math.max(0, props.entry.length - FULL_SIZE_LETTERS) }}
      data-testid="entry"
      dir="ltr"
    >
      {drawn()}
    </span>
  );
}
