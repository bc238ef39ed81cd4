import type { JSX } from 'solid-js';
import { PracticeView } from '../../../games/practice/view/practice-view';
import { GameScreen } from '../../match/game-screen';

export default function PracticeScreen(): JSX.Element {
  return (
    <GameScreen
      game="practice"
      blurb="Twenty sums and no rival. If you miss one, you see the answer and type it in."
      view={(host) => <PracticeView host={host} />}
    />
  );
}
