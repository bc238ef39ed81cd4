import { createResource, createSignal, type JSX } from 'solid-js';
import { latestSets, SETS, type QuestionSet } from '../../../exchange/question-sets';
import { DeskPage } from '../../desk/desk-page';
import { shelf } from '../../shelf';
import { NewSet } from './new-set';
import { SavedSets } from './saved-sets';
import './sets.css';

export default function SetsScreen(): JSX.Element {
  const [sets, { mutate }] = createResource(async () => (await shelf.read(SETS)) ?? []);
  async function change(to: (all: QuestionSet[]) => QuestionSet[]): Promise<void> {
    mutate(await shelf.update(SETS, (all = []) => to(all)));
  }
  const [edited, setEdited] = createSignal<QuestionSet | undefined>(undefined, { equals: false });
  return (
    <DeskPage title="Your questions">
      <NewSet
        sets={sets() ?? []}
        edited={edited()}
        onSave={(set) => change((all) => latestSets([...all, set]))}
      />
      <SavedSets
        sets={sets() ?? []}
        onEdit={setEdited}
        onDelete={({ name }) => void change((all) => all.filter((set) => set.name !== name))}
      />
    </DeskPage>
  );
}
