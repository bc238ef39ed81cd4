import { Show, type JSX } from 'solid-js';
import { say } from '../../language/say';
import { questionOn } from '../../learning/model/owed';
import { linkToPractise, type Named } from '../../lessons/these';
import { Icon } from '../../ui/icon';

interface PractiseTheseProps {
  readonly misses: readonly Named[];
  /** The teacher's set that they came from, without which its own words cannot be asked. */
  readonly set?: string;
  /** Each is known to be one that Practice can find. */
  readonly areAskable?: boolean;
  /** They were missed with no timer, so they are practised with none. */
  readonly isUntimed?: boolean;
  readonly class?: string;
  readonly label?: string;
  /** The link is the one already open, so following it would do nothing. */
  onSame?(): void;
}

/** The way from a list of misses to a run of Practice on them. */
export function PractiseThese(props: PractiseTheseProps): JSX.Element {
  const askable = (): Named[] =>
    props.misses.filter((one) => props.areAskable || props.set || questionOn(one));
  return (
    <Show when={askable().length > 0}>
      <a
        class={`button ${props.class ?? ''}`}
        href={linkToPractise(askable(), props.set, props.isUntimed)}
        onClick={({ currentTarget }) => currentTarget.href === location.href && props.onSame?.()}
      >
        <Icon name="pencil" />
        {props.label ?? say('progress.practiseThese')}
      </a>
    </Show>
  );
}
