import { createMemo, createSignal, For, onMount, Show, type JSX } from 'solid-js';
import { settleNames } from '../../../exchange/backup/merge';
import type { Namesakes } from '../../../exchange/backup/namesakes';
import { counted, quoted, Refusal } from '../../../exchange/refusal';
import { rosterOf } from '../../../pupils/roster';
import { Toggle } from '../../../ui/form/toggle';
import type { Decisions } from '../../desk/importing';
import type { Proposal } from './proposal';

interface PreviewProps {
  readonly proposal: Proposal;
  readonly isBusy: boolean;
  onMerge(decisions: Decisions): void;
  onDrop(): void;
}

const listed = (names: readonly string[]): string => names.map(quoted).join(', ');

export function Preview(props: PreviewProps): JSX.Element {
  const [apart, setApart] = createSignal<ReadonlySet<string>>(new Set());
  const [isReplacing, setReplacing] = createSignal(false);
  const survey = createMemo(() => props.proposal.opened.survey);
  const joinable = (): Namesakes[] => survey().namesakes.filter(({ canJoin }) => canJoin);
  const unclear = (): string[] =>
    survey().namesakes.flatMap(({ canJoin, members: [one] }) =>
      canJoin || !one ? [] : one.pupil.name,
    );
  const pupils = createMemo((): string | Refusal => {
    try {
      const { byId, pupils: all } = settleNames(survey(), apart()).roster;
      const staying = new Set(
        rosterOf(survey().here).pupils.flatMap(({ id }) => byId.get(id) ?? []),
      );
      return `${counted(all.length - staying.size, 'new pupil')}, making ${all.length}`;
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  });
  const placeOf = (source = 0): string => props.proposal.fileNames[source - 1] ?? 'this device';
  const setSame = (id: string, isSame: boolean): unknown =>
    setApart((ids) => new Set(isSame ? [...ids].filter((one) => one !== id) : [...ids, id]));

  return (
    <fieldset class="stack backup-preview" data-testid="merge-preview" disabled={props.isBusy}>
      <h3 tabindex="-1" ref={(heading) => onMount(() => heading.focus())}>
        {counted(props.proposal.fileNames.length, 'file')} would add
      </h3>
      <ul class="desk-steps">
        <li>{counted(props.proposal.answers, 'new answer')}</li>
        <Show when={typeof pupils() === 'string'}>
          <li>{String(pupils())}</li>
        </Show>
        <Show when={props.proposal.newSets.length > 0}>
          <li>Question sets: {listed(props.proposal.newSets)}</li>
        </Show>
      </ul>
      <Show when={props.proposal.replacedSets.length > 0}>
        <p class="problem">Newer sets will replace {listed(props.proposal.replacedSets)}.</p>
      </Show>
      <Show when={survey().leaving.length > 0}>
        <p class="problem">
          Deleted on another device: {listed(survey().leaving.map(({ name }) => name))}. Their
          answers from that device will be erased here too.
        </p>
      </Show>
      <Show when={unclear().length > 0}>
        <p class="problem">
          One device has two pupils called {listed(unclear())}, so all of that name stay apart. You
          can merge them later under Pupils.
        </p>
      </Show>
      <Show when={joinable().length > 0}>
        <details open={joinable().length <= 3}>
          <summary>
            {counted(joinable().length, 'name is', 'names are')} on more than one device
          </summary>
          <p class="note">
            The same name counts as one pupil. Switch off any that is another child.
          </p>
          <For each={joinable()}>
            {({ members: [first, ...others] }) => (
              <For each={others}>
                {({ pupil, sources }) => (
                  <Toggle
                    label={`${pupil.name} is the same child`}
                    note={`in ${placeOf(sources[0])} as in ${placeOf(first?.sources[0])}`}
                    on={!apart().has(pupil.id)}
                    onChange={(isSame) => setSame(pupil.id, isSame)}
                  />
                )}
              </For>
            )}
          </For>
        </details>
      </Show>
      <Show when={props.proposal.replaceable}>
        <Toggle
          label="This device replaces that one"
          note="Its Guest’s history becomes Guest’s history here"
          on={isReplacing()}
          onChange={setReplacing}
        />
      </Show>
      <Show when={pupils() instanceof Refusal}>
        <p class="problem" role="alert">
          {(pupils() as Refusal).message}
        </p>
      </Show>
      <div class="row">
        <button
          class="button green"
          disabled={pupils() instanceof Refusal}
          onClick={() =>
            props.onMerge({
              apart: apart(),
              replaces: isReplacing() ? props.proposal.replaceable : undefined,
            })
          }
        >
          Merge
        </button>
        <button class="button plain" onClick={() => props.onDrop()}>
          Not now
        </button>
      </div>
    </fieldset>
  );
}
