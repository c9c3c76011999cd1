import { lookup, statement, type Transaction, verbatim } from '@flowpawl/store';

const selectNotices = lookup<{ id: number; text: string }>((db, threadId) =>
  db.selectFrom('notices').select(['id', 'text']).where('thread_id', '=', threadId).orderBy('id'),
);
const deleteNotices = statement<{ threadId: string }>((db, p) =>
  db.deleteFrom('notices').where('thread_id', '=', p.threadId),
);
const deleteTopic = statement<{ threadId: string; topic: string }>((db, p) =>
  db.deleteFrom('notices').where('thread_id', '=', p.threadId).where('topic', '=', p.topic),
);
const insertNotice = statement<{ threadId: string; topic: string; text: string }>((db, p) =>
  db.insertInto('notices').values({ thread_id: p.threadId, topic: p.topic, text: p.text }),
);
const insertWhole = statement<{ threadId: string; topic: string; text: string }>((db, p) =>
  db.insertInto('notices').values({ thread_id: p.threadId, topic: p.topic, text: verbatim(p.text) }),
);

/** The topics that are not redacted: a flow's goal and a skill are the person's own instructions to the agent. */
const INSTRUCTIONS = /^(?:flow$|skill )/;

export async function withdrawNotice(tx: Transaction, threadId: string, topic: string): Promise<void> {
  await tx.run(deleteTopic, { threadId, topic });
}

/** Tells the agent something with the answer to its next call, in place of what it has not yet read on that topic. */
export async function postNotice(tx: Transaction, threadId: string, topic: string, text: string): Promise<void> {
  await withdrawNotice(tx, threadId, topic);
  await tx.run(INSTRUCTIONS.test(topic) ? insertWhole : insertNotice, { threadId, topic, text });
}

export function waitingNotices(tx: Transaction, threadId: string): Promise<{ id: number; text: string }[]> {
  return tx.run(selectNotices, { key: threadId });
}

export async function spendNotices(tx: Transaction, threadId: string): Promise<void> {
  await tx.run(deleteNotices, { threadId });
}

export async function takeNotices(tx: Transaction, threadId: string): Promise<string[]> {
  const notices = await waitingNotices(tx, threadId);
  if (notices.length > 0) await spendNotices(tx, threadId);
  return notices.map((notice) => notice.text);
}
