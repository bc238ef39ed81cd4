import { createResource, createSignal, onMount, Show, type JSX } from 'solid-js';
import { groupedCode } from '../../../exchange/code-characters';
import type { Lesson } from '../../../exchange/lesson';
import { Refusal } from '../../../exchange/refusal';
import { LONGEST_NAME, nameKey, nameProblem, readRoster, tidyName } from '../../../pupils/roster';
import { Choice, type Option } from '../../../ui/form/choice';
import { Icon } from '../../../ui/icon';
import { enrol } from '../../desk/enrol';
import { PinGate } from '../../desk/pin-gate';
import { guest, setLesson, switchTo } from '../../preferences';
import { record } from '../../record';
import { go } from '../../route';
import { Summary } from './summary';

export function InLesson(props: { lesson: Lesson; onAnother(): void }): JSX.Element {
  const [roster] = createResource(() => readRoster(record));
  // Nobody is picked at first, or the next child would play under the last one's name.
  const [picked, setPicked] = createSignal('');
  const [typed, setTyped] = createSignal('');
  const [problem, setProblem] = createSignal<string>();
  const [isEnding, setEnding] = createSignal(false);
  let isStarting = false;

  const people = (): Option<string>[] =>
    [...(roster()?.pupils ?? []), guest()].map(({ id, name, avatar }) => ({
      value: id,
      label: name,
      picture: avatar,
    }));
  const name = (): string | undefined =>
    tidyName(typed()) || people().find(({ value }) => value === picked())?.label;

  async function play(): Promise<void> {
    const { game, choices } = props.lesson;
    const key = nameKey(typed());
    const fault = key ? nameProblem(typed()) : !picked() && 'Tap or type your name first.';
    if (fault) throw new Refusal(fault);
    const pupil = key
      ? (await enrol([typed()])).pupils.find((one) => nameKey(one.name) === key)
      : roster()?.byId.get(picked());
    await switchTo(pupil);
    // A partner has to be seated first, or their answers would be Guest's.
    const hasPartner = choices.rival === 'friend' && game !== 'practice' && game !== 'check';
    go(hasPartner ? game : `${game}?start=1`);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (isStarting) return;
    isStarting = true;
    play().catch((error: unknown) => {
      isStarting = false;
      if (!(error instanceof Refusal)) throw error;
      setProblem(error.message);
    });
  }

  return (
    <>
      <form class="card stack lesson-who" onSubmit={submit}>
        <Summary lesson={props.lesson} />
        <h2 tabindex="-1" ref={(heading) => onMount(() => heading.focus())}>
          Who are you?
        </h2>
        <Show when={roster()}>
          <Choice
            legend="Your name"
            quiet
            class="lesson-names"
            options={people()}
            value={picked()}
            onChange={(id) => {
              setPicked(id);
              setTyped('');
              setProblem();
            }}
          />
        </Show>
        <label class="row">
          {people().length > 1 ? 'Not here? Type your name' : 'Type your name'}
          <input
            class="field"
            autocomplete="off"
            autocapitalize="words"
            enterkeyhint="go"
            spellcheck={false}
            maxLength={LONGEST_NAME}
            value={typed()}
            onInput={({ currentTarget }) => {
              setTyped(currentTarget.value);
              setPicked('');
              setProblem();
            }}
          />
        </label>
        <div class="stack lesson-play">
          <Show when={problem()}>
            <p class="problem" role="alert">
              {problem()}
            </p>
          </Show>
          <button class="button green">
            <Icon name="play" />
            {name() ? `Play as ${name()}` : 'Play'}
          </button>
        </div>
      </form>
      <div class="card row lesson-state">
        <p>
          This device is in lesson <b>{groupedCode(props.lesson.code)}</b> until it is ended.
        </p>
        <button class="button plain" onClick={() => props.onAnother()}>
          Type another code
        </button>
        <button class="button plain" onClick={() => setEnding(true)}>
          End the lesson
        </button>
      </div>
      <Show when={isEnding()}>
        <PinGate>
          <EndNow />
        </PinGate>
      </Show>
    </>
  );
}

function EndNow(): JSX.Element {
  onMount(() => void setLesson(undefined).then(() => go()));
  return null;
}
