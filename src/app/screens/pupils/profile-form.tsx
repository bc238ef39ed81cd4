import { createSignal, untrack, type JSX } from 'solid-js';
import { AVATARS } from '../../../pupils/roster';
import { Choice } from '../../../ui/form/choice';
import { Icon } from '../../../ui/icon';
import { takeFocus } from '../../desk/focus';
import { createTask, TaskStatus } from '../../desk/task';
import type { Profile } from './changes';
import './profile-form.css';

const PICTURES = AVATARS.map((value) => ({ value, label: value, picture: value }));

interface ProfileFormProps {
  readonly title: string;
  readonly start: Profile;
  save(profile: Profile): Promise<void>;
  onCancel(): void;
}

export function ProfileForm(props: ProfileFormProps): JSX.Element {
  const start = untrack(() => props.start);
  const [name, setName] = createSignal(start.name);
  const [avatar, setAvatar] = createSignal(start.avatar);
  const task = createTask();

  function submit(event: Event): void {
    event.preventDefault();
    const [profile, { save }] = [{ name: name(), avatar: avatar() }, props];
    task.run(() => save(profile));
  }

  return (
    <form class="card stack narrow profile-form" onSubmit={submit}>
      <h2>{props.title}</h2>
      <label class="field-label">
        Name
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          value={name()}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
          ref={takeFocus}
        />
      </label>
      <TaskStatus task={task} />
      <Choice
        legend="Picture"
        class="avatars"
        options={PICTURES}
        value={avatar()}
        onChange={setAvatar}
      />
      <div class="row">
        <button class="button green">
          <Icon name="check" />
          Save
        </button>
        <button type="button" class="button plain" onClick={() => props.onCancel()}>
          Cancel
        </button>
      </div>
    </form>
  );
}
