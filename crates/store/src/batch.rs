//! A queue whose requests are served together: all that arrive during one round go in the next.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

use crate::{Error, Result};

const BATCH: usize = 256;
const QUEUE: usize = 4096;
/// A round costs far more than a request does, so under load no round follows the last sooner.
const PACE: Duration = Duration::from_millis(2);

pub(crate) struct Batcher<Request, Answer>(
    mpsc::Sender<(Request, oneshot::Sender<Result<Answer>>)>,
);

impl<Request: Send + 'static, Answer: Send + 'static> Batcher<Request, Answer> {
    /// `serve` gives an answer for each request, in their order.
    pub fn start<F>(serve: impl Fn(Vec<Request>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Result<Vec<Answer>>> + Send,
    {
        let (sender, mut queue) = mpsc::channel(QUEUE);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, BATCH).await > 0 {
                let pause = (batch.len() > 1).then(|| tokio::time::sleep(PACE));
                let (requests, replies): (_, Vec<oneshot::Sender<_>>) = batch.drain(..).unzip();
                let answers: Vec<_> = match serve(requests).await {
                    Ok(answers) => answers.into_iter().map(Ok).collect(),
                    Err(error) => replies.iter().map(|_| Err(error.clone())).collect(),
                };
                for (reply, answer) in replies.into_iter().zip(answers) {
                    // A caller that has gone needs no answer.
                    let _ = reply.send(answer);
                }
                if let Some(pause) = pause {
                    pause.await;
                }
            }
        });
        Self(sender)
    }

    pub async fn ask(&self, request: Request) -> Result<Answer> {
        let (reply, answer) = oneshot::channel();
        let busy = || Error::Unavailable("too many requests are waiting for it".into());
        self.0.try_send((request, reply)).map_err(|_| busy())?;
        answer.await.map_err(|_| busy())?
    }
}
