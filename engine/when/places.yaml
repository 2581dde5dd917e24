# Places and everyday zone names that the time zone database does not know by name.
# A name shared by several places goes to the largest.
Europe/London: >-
  uk, united kingdom, britain, great britain, england, scotland, wales, northern ireland, bst, gmt,
  aberdeen, bath, birmingham, bradford, brighton, bristol, cambridge, canterbury, cardiff, coventry,
  derby, dundee, durham, edinburgh, egham, essex, exeter, glasgow, guildford, hull, kent, lancaster,
  leeds, leicester, liverpool, loughborough, manchester, newcastle, norwich, nottingham, oxford,
  plymouth, portsmouth, reading, sheffield, southampton, st andrews, surrey, swansea, warwick, york
Europe/Dublin: cork, galway, limerick
Europe/Lisbon: portugal, porto, coimbra
Europe/Madrid: spain, barcelona, bilbao, granada, malaga, seville, valencia, zaragoza
Europe/Paris: bordeaux, grenoble, lille, lyon, marseille, nantes, nice, strasbourg, toulouse
Europe/Brussels: antwerp, ghent, leuven
Europe/Amsterdam: holland, delft, eindhoven, groningen, leiden, rotterdam, the hague, utrecht
Europe/Berlin: >-
  germany, cet, cest, central europe, aachen, bonn, cologne, dresden, dusseldorf, frankfurt, hamburg,
  hanover, heidelberg, karlsruhe, koln, leipzig, munchen, munich, stuttgart, tubingen
Europe/Zurich: basel, bern, geneva, lausanne
Europe/Vienna: graz, innsbruck, salzburg, wien
Europe/Rome: bologna, florence, milan, milano, naples, padua, pisa, roma, turin, venice
Europe/Stockholm: gothenburg, lund, malmo, uppsala
Europe/Oslo: bergen, trondheim
Europe/Copenhagen: aarhus
Europe/Helsinki: espoo, tampere, turku
Europe/Warsaw: gdansk, krakow, poznan, wroclaw
Europe/Prague: czechia, brno
Europe/Bucharest: cluj
Europe/Athens: eet, thessaloniki
Europe/Kyiv: ukraine, kharkiv, lviv, odesa
Europe/Istanbul: turkiye, ankara, izmir
Europe/Moscow: msk, kazan, saint petersburg, st petersburg
Africa/Cairo: alexandria, giza
Africa/Casablanca: marrakesh, rabat
Africa/Lagos: abuja, ibadan, kano
Africa/Accra: kumasi
Africa/Nairobi: mombasa
Africa/Johannesburg: cape town, durban, pretoria, stellenbosch
Asia/Jerusalem: haifa
Asia/Riyadh: dammam, jeddah, mecca, medina
Asia/Qatar: doha
Asia/Dubai: uae, abu dhabi, sharjah
Asia/Tehran: isfahan, mashhad, shiraz, tabriz
Asia/Tashkent: uzbekistan
Asia/Almaty: kazakhstan, astana
Asia/Karachi: faisalabad, islamabad, lahore, peshawar, rawalpindi
Asia/Kolkata: >-
  ahmedabad, bangalore, bengaluru, bombay, chandigarh, chennai, coimbatore, delhi, gurgaon, hyderabad,
  indore, jaipur, kanpur, kochi, lucknow, madras, mumbai, nagpur, new delhi, noida, patna, pune, surat
Asia/Dhaka: chittagong
Asia/Ho_Chi_Minh: da nang, hanoi, ho chi minh city
Asia/Bangkok: chiang mai
Asia/Kuala_Lumpur: malaysia, penang
Asia/Jakarta: bandung, surabaya, yogyakarta
Asia/Makassar: bali
Asia/Manila: cebu, quezon city
Asia/Shanghai: >-
  china, beijing, chengdu, guangzhou, hangzhou, nanjing, shenzhen, suzhou, tianjin, wuhan, xi'an, xian
Asia/Seoul: korea, south korea, kst, busan, daejeon, incheon
Asia/Tokyo: jst, fukuoka, kyoto, nagoya, osaka, sapporo, yokohama
Australia/Sydney: aest, aedt
Australia/Brisbane: gold coast
Pacific/Auckland: new zealand, christchurch, dunedin, wellington
America/New_York: >-
  eastern, est, edt, et, nyc, new york city, atlanta, baltimore, boston, charlotte, cleveland,
  columbus, florida, miami, orlando, philadelphia, pittsburgh, raleigh, washington, washington dc
America/Detroit: ann arbor
America/Chicago: >-
  central, cst, cdt, austin, dallas, houston, kansas city, madison, milwaukee, minneapolis, nashville,
  new orleans, san antonio, st louis, texas
America/Denver: mountain, mst, mdt, albuquerque, boulder, salt lake city
America/Phoenix: tucson
America/Los_Angeles: >-
  pacific, pst, pdt, pt, la, berkeley, california, las vegas, portland, sacramento, san diego,
  san francisco, san jose, seattle
America/Toronto: hamilton, ottawa, quebec, waterloo
America/Edmonton: calgary
America/Mexico_City: guadalajara, puebla
America/Bogota: cali, medellin
America/Guayaquil: ecuador, quito
America/Santiago: chile
America/Sao_Paulo: belo horizonte, brasilia, curitiba, porto alegre, rio, rio de janeiro
America/Argentina/Buenos_Aires: argentina
