//! Answers a file's questions and tests its claims.
