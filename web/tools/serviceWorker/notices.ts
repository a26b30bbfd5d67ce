// Shows a push notice of a turn, and opens its game.
declare const self: ServiceWorkerGlobalScope;

interface TurnNotice {
  title: string;
  body: string;
  game: string;
}

export async function showNotice({ title, body, game }: TurnNotice) {
  await self.registration.showNotification(title, { body, tag: game });

  // The page puts the exact number there when it is next opened.
  const shown = await self.registration.getNotifications();
  await navigator.setAppBadge?.(shown.length).catch(() => {});
}

export async function openGameOf(notification: Notification) {
  notification.close();
  const url = new URL(`game/${encodeURIComponent(notification.tag)}`, self.registration.scope).href;

  // Another tab may be in the middle of a game, so only one that shows this game will do.
  const tab = (await self.clients.matchAll({ type: "window" })).find((client) => client.url === url);
  await (tab ? tab.focus() : self.clients.openWindow(url));
}
