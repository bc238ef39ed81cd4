import { Show, type JSX } from 'solid-js';
import { say } from '../../../language/say';
import { Icon } from '../../../ui/icon';
import { TaskStatus } from '../../shared/task';
import type { Merging } from './merging';
import { Preview } from './preview';

/** The preview, then the progress and outcome of the merge. */
export function MergeReview(props: { merging: Merging; dropLabel?: string }): JSX.Element {
  return (
    <>
      <Show when={props.merging.offer()} keyed>
        {(offer) => (
          <Preview
            offer={offer}
            isBusy={props.merging.task.isBusy()}
            onMerge={(decisions) => props.merging.merge(decisions)}
            dropLabel={props.dropLabel ?? say('merge.notNow')}
            onDrop={() => props.merging.drop()}
          />
        )}
      </Show>
      <TaskStatus task={props.merging.task} failureId="import-problem" />
      <Show when={props.merging.cameHome()}>
        {(pupil) => (
          <a class="button green" href="#/turn?homework">
            <Icon name="pencil" />
            {say('turn.homeworkOf', { name: pupil().name })}
          </a>
        )}
      </Show>
      <Show when={props.merging.hasResults() && !props.merging.cameHome()}>
        <a class="button" href="#/report">
          <Icon name="chart" />
          {say('merge.seeReport')}
        </a>
      </Show>
    </>
  );
}
