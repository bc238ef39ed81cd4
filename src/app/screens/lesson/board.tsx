import { createMemo, Show, type JSX } from 'solid-js';
import { groupedCode } from '../../../exchange/code-characters';
import { readCode } from '../../../exchange/lesson-code';
import { attempt } from '../../desk/attempt';
import '../../desk/print.css';
import { Page } from '../../page';
import { QrCode } from './qr-code';
import { Summary } from './summary';

/** The code, as large as the screen allows: for a projector, or to print. */
export default function Board(props: { code: string }): JSX.Element {
  const read = createMemo(() => attempt(readCode, props.code));
  return (
    <Page title="Lesson code" class="desk" back="lesson?make">
      <Show when={read().value} fallback={<p class="problem">{read().refusal}</p>}>
        {(lesson) => (
          <section class="card lesson-board">
            <p class="lesson-code">{groupedCode(lesson().code)}</p>
            <div class="stack">
              <Summary lesson={lesson()} />
              <ol>
                <li>
                  Tap <b>Lesson</b>
                </li>
                <li>Type the code</li>
                <li>Tap your name</li>
                <li>
                  Tap <b>Play</b>
                </li>
              </ol>
            </div>
            <QrCode code={lesson().code} />
          </section>
        )}
      </Show>
    </Page>
  );
}
