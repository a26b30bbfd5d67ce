//! A queue whose requests are served together: all that arrive during one round go in the next.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use crate::pool::within;
use crate::{Error, Result};

const LARGEST_BATCH: usize = 256;
const LONGEST_QUEUE: usize = 4096;
const LONGEST_WAIT: Duration = Duration::from_secs(4);
/// A round costs far more than a request does, so under load no round follows the last sooner.
const SHORTEST_ROUND: Duration = Duration::from_millis(2);

type Reply<Answer> = oneshot::Sender<Result<Answer>>;

pub(crate) struct Batcher<Request, Answer>(mpsc::Sender<(Request, Reply<Answer>)>);

impl<Request: Send + 'static, Answer: Send + 'static> Batcher<Request, Answer> {
    /// `serve` gives an answer for each request, in their order.
    pub fn start<F>(serve: impl Fn(Vec<Request>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Result<Vec<Answer>>> + Send,
    {
        let (sender, mut queue) = mpsc::channel(LONGEST_QUEUE);

        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let began = Instant::now();
                let is_under_load = batch.len() > 1;

                let is_awaited = |(_, reply): &(Request, Reply<Answer>)| !reply.is_closed();
                let (requests, mut replies): (_, Vec<_>) =
                    batch.drain(..).filter(is_awaited).unzip();
                let served = serve(requests).await;

                // Those who wait would fail as slowly, and what they decided may no longer be fair.
                while matches!(served, Err(Error::Unavailable(_)))
                    && let Ok((_, reply)) = queue.try_recv()
                {
                    replies.push(reply);
                }
                reply_to_all(replies, served);

                if is_under_load {
                    sleep_until(began + SHORTEST_ROUND).await;
                }
            }
        });
        Self(sender)
    }

    pub async fn ask(&self, request: Request) -> Result<Answer> {
        let busy = || Error::Unavailable("too many requests are waiting for it".into());
        let (reply, answer) = oneshot::channel();

        self.0.try_send((request, reply)).map_err(|_| busy())?;
        within(LONGEST_WAIT, async { answer.await.map_err(|_| busy())? }).await
    }
}

/// Sending fails only where the caller has gone, and needs no answer.
fn reply_to_all<Answer>(replies: Vec<Reply<Answer>>, served: Result<Vec<Answer>>) {
    match served {
        Ok(answers) => {
            for (reply, answer) in replies.into_iter().zip(answers) {
                let _ = reply.send(Ok(answer));
            }
        }
        Err(error) => {
            for reply in replies {
                let _ = reply.send(Err(error.clone()));
            }
        }
    }
}
