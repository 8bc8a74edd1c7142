//! Writes the certificate of a loss.
