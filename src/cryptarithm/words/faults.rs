//! What is wrong with a filled-in answer.
