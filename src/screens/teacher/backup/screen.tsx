import { createResource, Show, type JSX } from 'solid-js';
import { BACKED_UP, noteBackup } from '../../../device/backed-up';
import { hasUnsaved, slots } from '../../../device/slots';
import { thisDevice } from '../../../device/this-device';
import { dateInWords } from '../../../language/dates';
import { linkTo, rich } from '../../../language/rich';
import { say } from '../../../language/say';
import { LinkButtons } from '../../shared/link-buttons';
import { DeskPage } from '../desk/desk-page';
import './backup.css';
import { MergeCard } from './merge-card';
import { SaveButtons } from './save-buttons';

export default function BackupScreen(): JSX.Element {
  const [last, { mutate }] = createResource(() => slots.read(BACKED_UP));
  return (
    <DeskPage title={say('common.backup')}>
      <div class="columns backup">
        <section class="card stack">
          <h2>{say('saving.resultsTitle')}</h2>
          <p>{say('saving.results')}</p>
          <Show when={hasUnsaved()}>
            <p class="problem">{say('saving.onlyInMemory')}</p>
          </Show>
          <SaveButtons
            kind="backup"
            onSaved={() => void noteBackup(thisDevice(), Date.now()).then(mutate)}
          />
          <Show when={last()} fallback={<p class="note">{say('saving.never')}</p>}>
            {(time) => <p class="note">{say('saving.last', { date: dateInWords(time()) })}</p>}
          </Show>
        </section>
        <MergeCard />
        <section class="card stack">
          <h2>{say('saving.packTitle')}</h2>
          <p>{rich('saving.pack', { classLink: linkTo('class'), setsLink: linkTo('sets') })}</p>
          <SaveButtons kind="class-pack" />
          <LinkButtons links={[['send?class', 'qr', 'moving.showClass']]} />
        </section>
      </div>
    </DeskPage>
  );
}
