import { identityChanges } from "../../backend/identity";
import { getFriends } from "../../backend/people";
import type { Blocked, Friend } from "../../backend/types";
import { useLoad } from "../../ui/useLoad";

export interface Ties {
  isFollowed: boolean;
  isBlocked: boolean;
  reload: () => void;
}

/** How the player stands to another, whom they know by this name. */
export function useTies(name: string, isAccount: boolean): Ties {
  const { answer, retry } = useLoad(getFriends, [identityChanges.value]);

  // A guest may take any name, also that of an account.
  const isThem = (other: Friend | Blocked) => other.name === name && other.account === isAccount;

  return {
    isFollowed: answer?.friends.some(isThem) ?? false,
    isBlocked: answer?.blocked.some(isThem) ?? false,
    reload: retry,
  };
}
