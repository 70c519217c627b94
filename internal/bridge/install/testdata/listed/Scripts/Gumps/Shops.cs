namespace Server.Gumps
{
	// PlayerVendorBuyGump, as a fork might have it: vendor.HoldGold += 1; is only a comment.
	public class PlayerVendorBuyGump : Gump
	{
		private readonly PlayerVendor _shop;
		private readonly VendorItem _offer;

		public override void OnResponse(NetState sender, RelayInfo info)
		{
			if (info.ButtonID == 1 && sender.Mobile.Pay(_offer.Price))
			{
				_shop.HoldGold +=
					_offer.Price;
				sender.Mobile.SendMessage("Café's thanks");
			}
		}
	}

	public class RefundGump : Gump
	{
		public override void OnResponse(NetState sender, RelayInfo info)
		{
			Shop.HoldGold += 1;
		}
	}
}
