use proc_macro::TokenStream;

#[proc_macro_derive(TS, attributes(ts))]
pub fn skip(_: TokenStream) -> TokenStream {
    TokenStream::new()
}
