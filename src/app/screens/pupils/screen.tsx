import { createResource, createSignal, Match, Show, Switch, type JSX } from 'solid-js';
import { avatarAt, readRoster, tidyName, type Pupil } from '../../../pupils/roster';
import { Page } from '../../page';
import { record } from '../../record';
import { addPupil, type Profile } from './changes';
import { Editor } from './editor';
import { Picker } from './picker';
import { ProfileForm } from './profile-form';
import './pupils.css';

export default function PupilsScreen(): JSX.Element {
  const [pupils, { refetch }] = createResource(async () => (await readRoster(record)).pupils);
  const [adding, setAdding] = createSignal(false);
  const [edited, setEdited] = createSignal<Pupil>();
  const [news, setNews] = createSignal('');
  let status: HTMLElement | undefined;

  async function done(text: string): Promise<void> {
    await refetch();
    setAdding(false);
    setEdited(undefined);
    setNews(text);
    // The form that held the focus has gone.
    status?.focus();
  }

  async function add(profile: Profile): Promise<void> {
    await addPupil(profile);
    await done(`Hello, ${tidyName(profile.name)}! You are playing now.`);
  }

  return (
    <Page title="Who is playing?" class="pupils">
      <p class="pupils-news" role="status" tabindex="-1" ref={(element) => (status = element)}>
        {adding() || edited() ? '' : news()}
      </p>
      <Show when={pupils()}>
        {(all) => (
          <Switch
            fallback={<Picker pupils={all()} onAdd={() => setAdding(true)} onEdit={setEdited} />}
          >
            <Match when={adding()}>
              <ProfileForm
                title="A new pupil"
                start={{ name: '', avatar: avatarAt(all().length) }}
                save={add}
                onCancel={() => void done('')}
              />
            </Match>
            <Match when={edited()} keyed>
              {(pupil) => (
                <Editor
                  pupil={pupil}
                  others={all().filter(({ id }) => id !== pupil.id)}
                  onDone={done}
                />
              )}
            </Match>
          </Switch>
        )}
      </Show>
    </Page>
  );
}
