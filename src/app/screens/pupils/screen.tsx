import { createResource, createSignal, Match, Show, Switch, type JSX } from 'solid-js';
import { avatarAt, readRoster, tidyName, type Pupil } from '../../../pupils/roster';
import { createTask, TaskStatus } from '../../desk/task';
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
  const task = createTask();

  function closeForm(news?: string): void {
    task.run(async () => {
      await refetch();
      setAdding(false);
      setEdited(undefined);
      return news;
    });
  }

  function openForm(pupil?: Pupil): void {
    task.reset();
    if (pupil) setEdited(pupil);
    else setAdding(true);
  }

  async function add(profile: Profile): Promise<void> {
    await addPupil(profile);
    closeForm(`Hello, ${tidyName(profile.name)}! You are playing now.`);
  }

  return (
    <Page title="Who is playing?" class="pupils">
      <TaskStatus task={task} />
      <Show when={pupils()}>
        {(all) => (
          <Switch fallback={<Picker pupils={all()} onAdd={openForm} onEdit={openForm} />}>
            <Match when={adding()}>
              <ProfileForm
                title="A new pupil"
                start={{ name: '', avatar: avatarAt(all().length) }}
                save={add}
                onCancel={closeForm}
              />
            </Match>
            <Match when={edited()} keyed>
              {(pupil) => <Editor pupil={pupil} pupils={all()} onDone={closeForm} />}
            </Match>
          </Switch>
        )}
      </Show>
    </Page>
  );
}
