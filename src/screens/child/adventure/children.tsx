import { For, type JSX } from 'solid-js';
import { CHILDREN, type Child } from '../../../core/children';
import { sounds } from '../../../device/sounds';
import { childLabel } from '../../../language/character-names';
import { Character } from '../../../ui/characters/character';
import './tile.css';

/** The characters that a child can be. */
export function Children(props: {
  picked: Child | undefined;
  onPick(child: Child): void;
}): JSX.Element {
  return (
    <div class="children">
      <For each={CHILDREN}>
        {(child) => (
          <button
            class="tile"
            aria-label={childLabel(child)}
            aria-pressed={props.picked === child}
            onClick={() => {
              sounds.play('click');
              props.onPick(child);
            }}
          >
            <Character who={child} pose={props.picked === child ? 'cheer' : 'stand'} />
          </button>
        )}
      </For>
    </div>
  );
}
