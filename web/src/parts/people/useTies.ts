import { identityChanges } from "../../backend/identity";
import { getFriends } from "../../backend/people";
import { useLoad } from "../../ui/useLoad";

export interface Ties {
  isFollowed: boolean;
  isBlocked: boolean;
  reload: () => void;
}

/** How the player stands to another, whom they know by this name. */
export function useTies(name: string, isAccount: boolean): Ties {
  const { answer, retry } = useLoad(getFriends, [identityChanges.value]);

  return {
    isFollowed: answer?.friends.some((friend) => friend.name === name && friend.account === isAccount) ?? false,
    isBlocked: answer?.blocked.some((blocked) => blocked.name === name) ?? false,
    reload: retry,
  };
}
