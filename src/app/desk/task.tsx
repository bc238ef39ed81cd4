import { createSignal, onCleanup, Show, type JSX } from 'solid-js';
import { Refusal } from '../../exchange/refusal';
import { Icon } from '../../ui/icon';
import type { Job } from './job';

interface Going {
  readonly doing: string;
  readonly share: number;
}

/** One job at a time, and how the last one ended. */
export interface Task {
  /** What the work returns is shown as its good news. Leaving the screen cancels it. */
  run(work: (job: Job) => Promise<string | undefined>): void;
  cancel(): void;
  going(): Going | undefined;
  news(): string | undefined;
  failure(): string | undefined;
}

export function createTask(): Task {
  const [going, setGoing] = createSignal<Going>();
  const [news, setNews] = createSignal<string>();
  const [failure, setFailure] = createSignal<string>();
  let current: AbortController | undefined;
  const cancel = (): void => current?.abort();
  onCleanup(cancel);

  async function run(work: Parameters<Task['run']>[0]): Promise<void> {
    cancel();
    const own = (current = new AbortController());
    setNews();
    setFailure();
    setGoing({ doing: 'Working', share: 0 });
    try {
      const result = await work({
        signal: own.signal,
        onProgress: (doing, share) => own === current && setGoing({ doing, share }),
      });
      if (own === current) setNews(result);
    } catch (error) {
      if (own !== current) return;
      setFailure(own.signal.aborted ? 'Cancelled. Nothing was changed.' : reasonOf(error));
    }
    if (own === current) setGoing();
  }

  return { run: (work) => void run(work), cancel, going, news, failure };
}

function reasonOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (error instanceof DOMException && /^Not(?:Readable|Found)Error$/.test(error.name)) {
    return 'The file could not be read. It may have been moved, or not be downloaded yet.';
  }
  return error instanceof Error ? error.message : String(error);
}

export function TaskStatus(props: { task: Task; failureId?: string }): JSX.Element {
  return (
    <>
      <div class="desk-status unprinted" role="status">
        <Show when={props.task.going()}>
          {(going) => (
            <div class="row">
              <span>{going().doing}…</span>
              <progress aria-label={going().doing} value={going().share} />
              <button class="button plain" type="button" onClick={() => props.task.cancel()}>
                Cancel
              </button>
            </div>
          )}
        </Show>
        <Show when={props.task.news()}>
          <p class="desk-done">
            <Icon name="check" />
            {props.task.news()}
          </p>
        </Show>
      </div>
      <Show when={props.task.failure()}>
        <p class="problem unprinted" role="alert" data-testid={props.failureId}>
          {props.task.failure()}
        </p>
      </Show>
    </>
  );
}
