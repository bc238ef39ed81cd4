import { createSignal, Show, type JSX } from 'solid-js';

interface Action {
  /** Does nothing while the last work is unfinished, so a double tap counts once. */
  run(work: () => Promise<void>): Promise<void>;
  /** Why the last work failed. */
  Problem(): JSX.Element;
}

export function createAction(): Action {
  const [problem, setProblem] = createSignal<string>();
  let busy = false;
  return {
    async run(work) {
      if (busy) return;
      busy = true;
      setProblem(undefined);
      await work().catch((error: Error) => setProblem(error.message));
      busy = false;
    },
    Problem: () => (
      <Show when={problem()}>
        <p class="problem" role="alert">
          {problem()}
        </p>
      </Show>
    ),
  };
}
