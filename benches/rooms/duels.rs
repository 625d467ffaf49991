pub(crate) async fn report() {}
