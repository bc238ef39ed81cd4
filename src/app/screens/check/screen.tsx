import type { JSX } from 'solid-js';
import { CheckView } from '../../../games/check/view/check-view';
import { GameScreen } from '../../match/game-screen';

export default function CheckScreen(): JSX.Element {
  return (
    <GameScreen
      game="check"
      blurb="Like the Year 4 check at school: 3 practice questions, then 25 that count, with 6 seconds for each. Your score comes at the end."
      asks={() => false}
      view={(host) => <CheckView host={host} />}
    />
  );
}
