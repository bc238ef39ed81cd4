import { createResource, type JSX } from 'solid-js';
import { SETS, type QuestionSet } from '../../../exchange/question-sets';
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
  return (
    <DeskPage title="Your questions">
      <NewSet sets={sets() ?? []} onChange={change} />
      <SavedSets sets={sets() ?? []} onChange={change} />
    </DeskPage>
  );
}
