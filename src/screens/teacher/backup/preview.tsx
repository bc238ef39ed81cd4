import { createMemo, createSignal, Show, untrack, type JSX } from 'solid-js';
import type { Namesakes } from '../../../backup/namesakes';
import { restoringIn } from '../../../backup/restoring';
import { isTicked, settleMerge, type Decisions } from '../../../backup/settle';
import { attempt } from '../../../core/attempt';
import { surveyFor } from '../../../device/importing';
import { say } from '../../../language/say';
import { takeFocus } from '../../../ui/focus';
import { Toggle } from '../../../ui/form/toggle';
import { Additions } from './additions';
import type { Offer } from './merging';
import './preview.css';
import { Proposals } from './proposals';
import { SharedNames } from './shared-names';
import { Strays } from './strays';

interface PreviewProps {
  /** Never changes: another offer gets another preview. */
  readonly offer: Offer;
  readonly isBusy: boolean;
  onMerge(decisions: Decisions): void;
  readonly dropLabel: string;
  onDrop(): void;
}

function withEntry<T>(
  map: ReadonlyMap<string, T> | undefined,
  key: string,
  value: T | undefined,
): Map<string, T> {
  const changed = new Map(map);
  if (value === undefined) changed.delete(key);
  else changed.set(key, value);
  return changed;
}

export function Preview(props: PreviewProps): JSX.Element {
  const { opened, names } = untrack(() => props.offer);
  const restoring = restoringIn(opened.survey);
  const [decisions, setDecisions] = createSignal<Decisions>({
    replaces: restoring?.isLikely ? restoring.device : undefined,
  });
  const decide = (change: Decisions): unknown => setDecisions((old) => ({ ...old, ...change }));
  const survey = createMemo(() => surveyFor(opened, decisions()));
  const settled = createMemo(() => attempt(settleMerge, survey(), decisions()));
  // The same list for as long as it has the same people, or a switch would lose the focus.
  const joinable = createMemo<Namesakes[]>(
    () => settled().value?.namesakes.filter(({ canJoin }) => canJoin) ?? [],
    [],
    { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) },
  );
  function setSame(id: string, isSame: boolean): void {
    const others = [...(decisions().apart ?? [])].filter((one) => one !== id);
    decide({ apart: new Set(isSame ? others : [...others, id]) });
  }

  return (
    <fieldset
      class="stack merge-preview"
      data-testid="merge-preview"
      data-answers={settled().value?.answers}
      disabled={props.isBusy}
    >
      <h3 ref={takeFocus}>{say('merge.heading')}</h3>
      <Show when={settled().value}>
        {(shown) => <Additions offer={props.offer} survey={survey()} settled={shown()} />}
      </Show>
      <Show when={opened.otherwise}>
        <Toggle
          label={say('merge.teachersPack')}
          note={say('merge.teachersPackNote')}
          on={!!survey().isTeachersPack}
          onChange={(isTeachersPack) =>
            decide({ isTeachersPack, ticks: new Map(), fates: new Map() })
          }
        />
      </Show>
      <Show when={survey().proposals.length > 0}>
        <Proposals
          proposals={survey().proposals}
          names={names}
          isTicked={(proposal) => isTicked(proposal, decisions())}
          onTick={(key, isOn) => decide({ ticks: withEntry(decisions().ticks, key, isOn) })}
        />
      </Show>
      <Show when={survey().strays.length > 0}>
        <Strays
          survey={survey()}
          onChange={(key, fate) => decide({ fates: withEntry(decisions().fates, key, fate) })}
        />
      </Show>
      <Show when={joinable().length > 0}>
        <SharedNames
          names={joinable()}
          fileNames={names}
          apart={decisions().apart ?? new Set()}
          onChange={setSame}
        />
      </Show>
      <Show when={restoring}>
        <Toggle
          label={say('merge.replaces')}
          note={say('merge.replacesNote')}
          on={decisions().replaces !== undefined}
          onChange={(isOn) => decide({ replaces: isOn ? restoring?.device : undefined })}
        />
      </Show>
      <Show when={settled().value?.erasedAnswers}>
        {(answers) => (
          <p class="problem" role="alert">
            {say('merge.erases', { answers: answers() })}
          </p>
        )}
      </Show>
      <Show when={settled().refusal}>
        {(reason) => (
          <p class="problem" role="alert">
            {say(reason())}
          </p>
        )}
      </Show>
      <div class="row">
        <button
          class="button green"
          disabled={!!settled().refusal}
          onClick={() => props.onMerge(decisions())}
        >
          {say('merge.merge')}
        </button>
        <button class="button plain" onClick={() => props.onDrop()}>
          {props.dropLabel}
        </button>
      </div>
    </fieldset>
  );
}
